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
  criteria_id: "基準ID {id}"
  detail: "{key}：{value}"
  condition: "判定に使ったしきい値：{rule}。"
  exact: "技術者向けの判定式：{comparison}"
  conditional: （条件付き）
  but_misses: "（ただし{total}件中{n}件を見逃し）"
  doubted: "（ただし警告{n}件）"
  condition_pass: "次のしきい値で運用することが条件です：{rule}。"
  overall: "評価全体では、{finding}"
  worst:
    misses: "評価件数による誤差を見込むと、実際の見逃し率は最悪の場合{rate}です。"
    group: "評価件数による誤差を見込むと、{name}の実際の誤判定率は最悪の場合{rate}です。"
    all: "評価件数による誤差を見込むと、実際の誤判定率は最悪の場合{rate}です。"
  more_doubts: "ほかに{n}件の警告が第{section}章にあります。"
  side_holds: "{name}＝{classes}"
  shortened: "省略した文字列の全文は第{section}章に記載しています。"
  more_outcomes: "最下位のみを示した項目の内訳は、第{section}章に記載しています。"
  criteria: "合格基準：{n}項目中{met}項目を達成"
  more_criteria_met: "ほかの{n}項目はすべて達成しています。全項目は第{section}章に記載しています。"
  more_criteria: "ほかの{n}項目（うち達成{met}項目）は第{section}章に記載しています。"
  both_sides: 判定別の結果
  each_class: クラス別の結果
  weakest: "成績の低い{n}クラス（全{total}クラス中）"
  head: {recall: 検出率（再現率）, precision: 判定の正しさ（適合率）, f_measure: 総合指標（F値）}
  two_kinds: 2種類の誤り
  mistakes: 誤りの件数
  before_you_sign: 判断前の確認事項
  see: "（第{section}章）"
  more_notes: "ほかに{n}件の注記が第{section}章にあります。"
  sign_off: リリースの判断
  boxes: {prepared: 作成, checked: 確認, approved: 承認, decided: 決裁}
  date: 日付

panel:
  misses: "見逃し {n}件"
  false_alarms: "過検出 {n}件"
  neutral: "誤判定 {n}件"
  all: "誤判定 {n}件"
  of: "{name}の{n}件中"
  of_all: "全{n}件中（正解率 {accuracy}）"
  caption: "色付き：実際は{name}、判定は{other}。"
  caption_unmarked: "実際は{name}、判定は{other}。"
  scale: {one: 1マスは1件。, other: "1マスは最大{n}件。"}

next:
  lead: "次の対応：{step}"
  decide: 上記の最悪値を踏まえ、リリースの可否を下の欄で判断してください。
  confirm_condition: このしきい値で運用されることを技術者に確認し、下の欄で判断してください。
  confirm_choice: "このしきい値を今回のデータで選んだか技術者に確認し、そうであれば先に新しいデータで評価してください。"
  limit_misses: リリースの前に、見逃しの基準を定めて判定し直してください。
  new_items: リリースの前に、新しいデータで評価し直してください。
  check_count: "リリースの前に、この{n}件が評価データの全件であることを技術者に確認してください。"
  review_criteria: リリースの前に、合格基準が必要な水準になっているか見直してください。
  add_missing: 不足している種類の評価データを追加し、判定し直してください。
  settle: リリースの前に、上記の警告の解消を技術者に依頼してください。
  set_criteria: 合格基準を定め、その基準で判定し直してください。
  improve: モデルを改善し、評価し直してください。
  more_of: "{name}の評価データを追加してください。"
  more_items: 評価データを追加してください。
  ease_limit: 基準値を緩めるか、信頼水準の指定を外すかを決めてください。
  get_scores: データごとのスコアから報告書を作り直すよう、技術者に依頼してください。
  give_baseline: 現行モデルの評価結果を比較元に指定し、判定し直してください。
  same_items: 両方のモデルを同じデータで評価し直してください。
  baseline_cut: 現行モデルのしきい値を技術者に確認して設定し、判定し直してください。
  settle_open: 不足している根拠をそろえて、判定し直してください。
  weigh_threshold: "合格するしきい値に変えた場合の悪影響を、許容できるか判断してください。"
  try_threshold: しきい値の変更を検討してください。
  threshold_passes: "{score}以上を{name}とすれば、{effect}で基準を満たします。新しいデータでの確認が必要です。"
  no_threshold: しきい値を変えても、全基準を同時には満たせません。
  flags_everything: "基準を満たすしきい値では、すべてのデータを{name}と判定してしまいます。"
  threshold_and_items: しきい値の変更で足りる可能性はありますが、今回の件数では示せません。
  threshold_unknown: それまでは、どのしきい値でも全基準の達成を示せません。

sign:
  pass: 合格と承認は別です。署名は誤判定を承知のうえでの判断を表します。
  doubted: 署名は、上記の誤判定と警告を承知のうえ、下記の判断をしたことを表します。
  fail: 署名は判断の記録であり、署名しても合格にはなりません。リリースする場合は、基準未達のままの特別採用です。
  inconclusive: 署名は判断の記録であり、署名しても合格にはなりません。リリースする場合は、根拠不足のままの特別採用です。
  not_judged: 署名は判断の記録であり、署名しても合格にはなりません。リリースの根拠は署名者の判断のみとなります。
  only_on_condition: 合格は下記の条件が前提です。
  release: リリース可
  on_conditions: 条件付きでリリース可：
  refuse: リリース不可

contents: {title: 目次, first: 判定}
