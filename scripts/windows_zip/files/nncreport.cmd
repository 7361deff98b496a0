@echo off
rem The command line. `nncreport --help` lists the commands.
rem Paths stay in quotes and out of bracketed blocks, since they may hold an ampersand or a bracket.
setlocal DisableDelayedExpansion
if not exist "%~dp0python\python.exe" goto not_unzipped
"%~dp0python\python.exe" -I -m nncreport %*
exit /b %errorlevel%

:not_unzipped
>&2 echo python フォルダーが見つかりません。ZIP ファイルを右クリックして「すべて展開」を選び、
>&2 echo できたフォルダーの中にある nncreport.cmd を実行してください。
>&2 echo The python folder is missing. Extract the whole zip, and run this file in the extracted folder.
exit /b 2
