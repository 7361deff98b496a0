@echo off
rem A double click opens the app. A project that is dropped on this file is opened in it.
rem Paths stay in quotes and out of bracketed blocks, since they may hold an ampersand or a bracket.
setlocal DisableDelayedExpansion
title nncreport
if not exist "%~dp0python\python.exe" goto not_unzipped
set "NNCREPORT_SAMPLE=%~dp0sample\washers"
echo nncreport を起動しています。ブラウザーが開くまでお待ちください。
"%~dp0python\python.exe" -I -m nncreport ui %*
set "code=%errorlevel%"
if "%code%"=="0" exit /b 0
echo.
echo nncreport が止まりました。上のメッセージと ReadMe.html をご確認ください。
pause
exit /b %code%

:not_unzipped
echo ZIP ファイルの中からは起動できません。
echo ZIP ファイルを右クリックして「すべて展開」を選び、できたフォルダーの中にある
echo Start-nncreport をダブルクリックしてください。
echo このファイルだけを別の場所に移した場合は、元のフォルダーに戻してください。
echo.
echo The python folder is missing. Extract the whole zip, and run this file in the extracted folder.
pause
exit /b 2
