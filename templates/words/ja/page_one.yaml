page:
  kicker: モデル評価報告書
  untitled: "{job} の評価結果"
  logo: ロゴ
  footer: "{title} · ジョブ {job} · 報告書ID {id}"
  job: "ジョブ {job}"
  evaluated: "評価日 {date}"
  items: "評価データ {n}件"
  items_of: "評価データ {n}件（{dataset}）"
  model: "モデル {file}（{hash}）"
  rule: "判定方法：{rule}"
  config: "設定：{file}"
  detail: "{key}：{value}"
  condition: "判定に使ったしきい値：{rule}。"
  condition_pass: "次のしきい値で運用することが条件です：{rule}。"
  criteria: "合格基準：{n}項目中{met}項目を達成"
  more_criteria_met: "ほかの{n}項目はすべて達成しています。全項目は第{section}章に記載しています。"
  more_criteria: "ほかの{n}項目（うち達成{met}項目）は第{section}章に記載しています。"
  both_sides: 両側の成績
  each_class: クラスごとの成績
  weakest: "成績の低い{n}クラス（全{total}クラス中）"
  head: {recall: 見つけた割合（再現率）, precision: 判定の正しさ（適合率）, f_measure: 総合指標（F値）}
  two_kinds: 2種類の誤り
  mistakes: 誤りの件数
  before_you_sign: 承認前の確認事項
  see: "（第{section}章）"
  more_notes: "ほかに{n}件の注記が第{section}章にあります。"
  sign_off: 承認欄
  sign_off_unmet: "承認欄（判定：{verdict}）"
  boxes: {prepared: 作成, checked: 確認, approved: 承認}
  date: 日付

panel:
  misses: "見逃し {n}件"
  false_alarms: "過検出 {n}件"
  neutral: "誤判定 {n}件"
  all: "誤判定 {n}件"
  of: "{name}{n}件中"
  of_all: "全{n}件中（正解率 {accuracy}）"
  caption: "実際は{name}、判定は{other}。"
  scale: {one: 1マスは1件。, other: "1マスは最大{n}件。"}
