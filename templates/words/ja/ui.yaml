ui:
  language: 日本語
  navigation: 画面
  steps: {start: プロジェクトの選択, jobs: ジョブ一覧, criteria: 合格基準, threshold: しきい値, mistakes: 誤判定, release: 報告書}
  serving: 上のアドレスでアプリを使えます。使用中はこのウィンドウを閉じないでください。終了するには Ctrl-C を押します。
  shut_out: このアドレスはアプリのものではないか、以前に起動したときのものです。nncreport の起動時に表示されたアドレスを、省略せずに開いてください。
  stopped: アプリが応答しません。アプリのウィンドウを閉じた場合は、もう一度起動してください。入力した内容はこのページに残っています。
  needs_script: このアプリには JavaScript が必要です。ブラウザーの設定で、このページでの実行を許可してください。
  working: 処理中
  trouble: 処理できませんでした

errors:
  port_unavailable: "ポート {port} を使用できません（{cause}）。別の番号を指定するか、--port を省略してください。"
  not_a_project: このフォルダーには NNC のジョブがありません。プロジェクトファイル（.sdcproj）か、それがあるフォルダー、またはジョブのフォルダーを選んでください。
  no_such_page: このページはありません。プロジェクトが開かれていないか、ジョブの名前が変更されたか削除された可能性があります。
  request_not_understood: ページからの要求を処理できませんでした。ページを再読み込みして、もう一度お試しください。
