browser:
  exit_code: "終了コード {code} で終了しました"
  nothing_printed: "PDFを書き終えずに終了しました。社内のポリシーでヘッドレスモードや印刷が禁止されている可能性があります"
  hung: "{seconds}秒たっても完了しないため、停止しました"
