watch:
  kicker: 監視中のジョブ一覧
  updated: "更新日時 {time}"
  finding: "ジョブ{n}件のうち、合格は{passed}件です。"
  head: {job: ジョブ, verdict: 判定, why: 理由}
  waiting: 評価の完了待ち
  unusable: 判定不能
  started: "{folder} を監視しています。Ctrl-Cで終了します。"
  index: "一覧: {path}"
  reported: "{job}: {verdict}。{text}"
  superseded: "以前の報告書は最新ではなくなったため、{path} に名前を変更しました。"
  no_jobs: "{folder} には、まだジョブがありません。"
  stopped: 監視を終了しました。
