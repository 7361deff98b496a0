# The Japanese words. The keys and placeholders are those of en.yaml; Japanese needs no plural forms.
format:
  date: "{year}年{month}{day}日"
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  line: "{line}行目"
  problem: "{place}: {text}"
  word: "「{name}」"
  quoted: "「{name}」"
  numbered: "「{name}」"
  comma: 、
  slash: ・
  and_more: "{list}ほか{n}件"
  renamed: "{old}→{new}"
  between_sentences: ""

# `verify` looks for these on page one of stored reports, so they never change.
verdict:
  pass: 合格
  fail: 不合格
  inconclusive: 判定保留
  not_judged: 基準未設定
status: {pass: 達成, fail: 未達, inconclusive: 保留}
sides: {positive: Positive側, negative: Negative側, none: ""}
undefined: {no_items: 該当データなし, never_called: 該当する判定なし, one_class: 正解または判定が1クラスのみ}

metrics:
  recall:
    plain: "{name}を正しく判定できた割合"
    caught: "{name}を検出できた割合"
    average: 正しく判定できた割合（クラス平均）
    short: 見つけた割合
    term: 再現率
    side: "{side}の再現率"
    meaning: 実際にそのクラスであるデータのうち、モデルが見つけられた割合です。
    example: "今回は{name}{total}件中{count}件で、{value}です。"
  precision:
    plain: "{name}という判定が正しかった割合"
    average: 判定が正しかった割合（クラス平均）
    short: 判定の正しさ
    term: 適合率
    side: "{side}の適合率"
    meaning: モデルがそのクラスと判定したデータのうち、正しかった割合です。そのクラスの出現頻度が低いほど下がります。
    example: "今回は{name}と判定した{total}件中{count}件で、{value}です。"
  f_measure:
    plain: "{name}の総合指標"
    average: 総合指標（クラス平均）
    short: 総合指標
    term: F値
    side: "{side}のF値"
    meaning: 再現率と適合率の両方が高いときにだけ高くなる指標です。
    example: "{name}では{value}です。"
  support:
    plain: "{name}の評価件数"
    short: 評価件数
    term: データ数
    side: "{side}のデータ数"
  accuracy:
    plain: 全体で正しく判定できた割合
    short: 正しく判定できた割合
    term: 正解率
    meaning: 全データのうち、正しく判定できた割合です。件数の少ないクラスの成績が低くても、この値にはあまり表れません。
    example: "今回は{total}件中{count}件で、{value}です。"
  mcc:
    plain: 判定と正解の一致度
    short: 判定と正解の一致度
    term: MCC
    meaning: 判定と正解の相関（マシューズ相関係数）です。クラスの偏りによらず、完全に一致すれば1、ランダムな判定では0になります。
    example: "今回は{value}です。"
  miss_rate:
    plain: "{name}を見逃した割合"
    short: 見逃した割合
    term: 見逃し率
    meaning: 検出すべきデータのうち、見逃した割合です。
    example: "今回は{name}{total}件中{count}件で、{value}です。"
  misses:
    plain: "{name}を見逃した件数"
    short: 見逃した件数
    term: 見逃し
  false_alarm_rate:
    plain: "{other}を誤って検出した割合"
    short: 誤って検出した割合
    term: 過検出率
    meaning: 検出する必要のないデータのうち、誤って検出した割合です。
    example: "今回は{other}{total}件中{count}件で、{value}です。"
  false_alarms:
    plain: "{other}を誤って検出した件数"
    short: 誤って検出した件数
    term: 過検出
  roc_auc:
    plain: "スコアで{name}を見分ける力"
    average: スコアでクラスを見分ける力（クラス平均）
    short: 見分ける力
    term: ROC AUC
    side: "{side}のROC AUC"
    meaning: そのクラスのデータに、ほかのデータより高いスコアが付く確率です。完全に見分けられれば1、ランダムな判定では0.5になります。
    example: "{name}では{value}です。"
  average_precision:
    plain: "全しきい値での{name}の判定の正しさ"
    average: 全しきい値での判定の正しさ（クラス平均）
    short: 全しきい値での正しさ
    term: 平均適合率
    side: "{side}の平均適合率"
    meaning: すべてのしきい値にわたって適合率を平均した値です。1が最良です。
    example: "{name}では{value}です。"

criterion:
  head: {what: 評価項目, required: 基準, result: 結果, status: ""}
  min: "{limit}以上"
  max: "{limit}以下"
  min_count: "{limit}件以上"
  max_count: "{limit}件以下"
  max_drop: "悪化{limit}ポイント以内"
  max_drop_index: "低下{limit}以内"
  confidence: "信頼水準{confidence}"
  bound_min: "下限 {bound}"
  bound_max: "上限 {bound}"
  before: "比較元 {value}"
  average: "{term}の平均"
  against: "{term}（比較元との差）"
  each: "各クラスの{term}"
  scoped: "{what}（{scope}）"
  slice: "{column}「{value}」"
  every_slice: "{column}ごと"
  true_class: "{name}のみ"
  worst_of: "{n}区分中の最悪値（達成は{met}区分）"
  share: "このクラスは評価データの{share}です。"
  in_use: "実運用での見込みは{value}（下限{low}）です。"
  gauge: "結果は{value}、基準は{required}"

count:
  of: "{count}/{total}件"
  among: "{total}件中"
  range: "{low}～{high}"
  misses: "見逃し{n}件"
  false_alarms: "過検出{n}件"
  both: "{misses}、{alarms}"
  neutral: "{name}を{other}とする誤り{n}件、その逆{reverse}件"

finding:
  all: "全{total}件のうち{n}件（{share}）を誤って判定しました。"
  pair: "{name}{total}件のうち{n}件（{share}）を{other}と判定しました。"
  class: "{name}{total}件のうち{n}件（{share}）を別のクラスと判定しました。"
  called: "{name}と判定した{total}件のうち{n}件（{share}）が誤りでした。"
  confusion: "{name}{n}件を{other}と判定しました。"
  as: "{name}を{other}と判定"

reason:
  pass: {one: 合格基準を満たしています。, other: "{n}項目の合格基準をすべて満たしています。"}
  not_judged: 合格基準がないため、合否は判定していません。数値のみを報告します。
  inconclusive: 合格ではありません。
  more_fail: "ほかに{n}項目が未達です。"
  more_inconclusive: "ほかに{n}項目が保留です。"
  seen: "{what}は{counts}でした。"
  unseen: "{what}は判定できませんでした。"
  dropped: "{what}は{value}（{before}）で、基準の「{required}」を満たしていません。"
  figure: "{what}は{value}で、基準の{required}を満たしていません。"
  scoped: "対象を{scope}に絞ると、{finding}"
  allowed: "基準の許容上限は{n}件です。"
  none_provable: この件数では、誤りが0件でも基準を満たすとは言い切れません。
  none_allowed: 基準では1件も許容されません。

reasons:
  too_few_items: "件数不足で達成とは言い切れません。今後誤りがなくても、該当データが計{needed}件以上必要です。"
  unprovable: 誤りが皆無であることは、何件評価しても統計的には示せません。基準値を緩めるか、信頼水準の指定を外してください。
  support_short: "該当する評価データは{count}件で、{needed}件以上が必要です。"
  no_items: 判定に使えるデータが評価データにありません。
  never_called: モデルは一度もこのクラスと判定しませんでした。
  undefined: この指標には、正解と判定の両方に2クラス以上が必要です。
  no_scores: データごとのスコアが必要ですが、使えるスコアがありません。
  no_baseline: 比較元のモデルが指定されていません。
  baseline_other_items: 比較元が同じデータで評価されたことを確認できません。
  baseline_same_results: 比較元が今回と同一の評価結果です。
  baseline_undefined: 比較元ではこの値を計算できません。

rule:
  cut: "{comparison} なら{name}"
  highest: スコアが最も高いクラス
  nearest: 出力値に最も近いラベル
  counts: NNCの集計どおり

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

sections:
  detail: 結果の詳細
  what_if: しきい値と実運用の見込み
  mistakes: 誤判定の内訳
  baseline: 比較元モデルとの比較
  engineers: 技術者向け資料
  record: 記録

detail:
  finding: "全{total}件のうち{n}件（{accuracy}）を正しく判定しました。"
  criteria: 合格基準の全項目
  more_outcomes: "ほかの{n}区分はJSONの結果に記載しています。"
  matrix: 何を何と判定したか（混同行列）
  matrix_corner: 正解 ↓　判定 →
  matrix_key: 行が正解、列がモデルの判定です。対角線以外の太字が誤りです。
  heat_map:
    one: "縦が正解、横が判定で、ラベル順に並べています。淡い対角線が正しい判定です。色が濃いほど誤りが多く、最大は{most}件です。"
    other: "縦が正解、横が判定で、ラベル順に{n}クラスずつまとめています。淡い対角線が正しい判定です。色が濃いほど誤りが多く、最大は{most}件です。"
  average: クラス平均
  overall: 全体の指標
  four: "{name}をPositiveとする"
  head: {value: 結果, range: 信頼区間}
  ranges: 評価件数が限られるため、結果には誤差があります。「～」は真の値があると考えられる範囲です（正確法による95%信頼区間）。

threshold:
  what: "モデルは各データに、{name}らしさを表す0～1のスコアを付けます。スコアがしきい値以上なら{name}と判定します。しきい値を動かすと、再学習なしで一方の誤りを減らせますが、もう一方が増えます。"
  no_criteria: "しきい値を下げると{name}をより多く見つけられますが、それ以外を{name}とする誤りも増えます。"
  range: "しきい値を{low}～{high}にすると、今回のデータではすべての合格基準を満たします。"
  other_ranges: 図に示したほかの範囲でも満たします。
  recommended: "推奨値は{value}で、{effect}になります。"
  already: "現在の設定でも合格です。範囲の中央付近の{value}では、{effect}になります。"
  none_model: すべての合格基準を満たすしきい値はありません。モデルの改善が必要です。
  none_items: 今回のデータでは、すべての合格基準を満たすしきい値はありません。モデルの性能は足りている可能性もあるため、評価データを追加して確認する必要があります。
  none_evidence: 同じデータで評価した比較元がないため、どのしきい値でもすべての合格基準を満たすことはできません。
  nearest: "基準に最も近いしきい値は{value}で、{effect}です。"
  chart: しきい値ごとの誤りの件数
  axis: "「{name}」のしきい値"
  passing: 全基準を満たす範囲
  head: {value: しきい値}
  settings:
    today: 現在
    recommended: 推奨
    middle: 範囲の中央
    nearest: 基準に最も近い
    best_f: F値が最大
    no_misses: 見逃しなし
    none_let_through: "{name}を全件検出"
    lowest_cost: 損失が最小
  paste: 太字のしきい値で判定するには、設定ファイルに次の1行を記入します。
  deploy: "運用するプログラムでも、{rule}と判定してください。"
  confirm: 今回のデータに合わせて選んだしきい値のため、結果は実力より良く出ています。新しいデータで確認してください。

field:
  title: 実運用での見込み
  finding: "{name}の割合が{share}の場合、{volume}件あたり見逃しは約{misses}件、過検出は約{alarms}件の見込みです。"
  head: {per: "{volume}件あたり", expected: 見込み, range: 想定範囲}
  precision: 検出したうち正しい割合（適合率）
  cost: 誤りによる損失
  cost_unit: "{volume}件あたり {currency}"
  in_currency: "{what}（{currency}）"
  nothing: 何も検出しない場合の損失
  everything: すべて検出する場合の損失
  assumption: "実運用のデータは、割合が{share}になる点を除き、評価データと同じ性質であると仮定しています。"

mistakes:
  kind: {miss: 見逃し, false_alarm: 過検出, mistake: 誤判定}
  items: 誤判定したデータ
  order_catch: 見逃しを先頭に、モデルの確信度が高い順に並べています。
  order: モデルの確信度が高い順に並べています。
  raw_score: "スコアはNNCの出力列 {column} の値です。"
  own_score: スコアは、判定したクラスにモデルが付けた確率です。
  more: "全{total}件のうち先頭の{n}件です。全件は --format csv で出力できます。"
  truth: "正解：{name}"
  judged: "判定：{name}"
  score: "スコア：{score}"
  confusions: 取り違えの多い組み合わせ
  weakest: {one: "最も成績が低いクラスは{names}です。", other: "成績が低いクラスは、低い順に{names}です。"}
  commonest: 最も多い取り違えでは、
  head: {truth: 正解, judged: 判定, count: 件数, file: ファイル, score: スコア, line: CSVの行}
  csv: {line: CSVの行, kind: 種別, truth: 正解, judged: 判定, score: スコア, file: ファイル}

slices:
  title: "{column}別の結果（成績の低い順）"
  blank: （空欄）
  rest: "その他{n}区分"

baseline:
  all: "比較元 {job} と比べ、誤判定は解消{fixed}件、新規発生{broken}件です。"
  catch: "比較元 {job} と比べ、{name}の見逃しは解消{fixed}件、新規発生{broken}件です。"
  alarms: "過検出は解消{fixed}件、新規発生{broken}件です。"
  same: 正しく判定できたデータは両者で同じです。
  chance: この差は偶然の範囲内です。
  better: 偶然とは考えにくい改善です。
  worse: 偶然とは考えにくい悪化です。
  unpaired_miss_rate: "見逃し率は比較元 {job} が{before}、今回が{after}です。ただし、同じデータでの評価であることは確認できません。"
  unpaired_accuracy: "正解率は比較元 {job} が{before}、今回が{after}です。ただし、同じデータでの評価であることは確認できません。"
  rule: "比較元の判定方法：{rule}。"
  paired_by:
    picture: データは画像のパスで対応付けました。
    inputs: データは入力値で対応付けました。
    column: "データは列 {column} で対応付けました。"
    nothing: データを1件ずつ対応付けられなかったため、差の原因がモデルではなくデータにある可能性があります。
  head: {before: 比較元, after: 今回, moved: 差, fixed: 誤りの解消, broken: 新規発生, chance: 差の評価}
  points: "{value}ポイント"
  changes: 1件ずつの比較
  all_items: 全体
  reading: {same: 変化なし, chance: 偶然の範囲内, better: 明らかに改善, worse: 明らかに悪化}
  chance_key: pは、性能が同じモデル同士でも、偶然に今回以上の差が出る確率です（マクネマーの正確検定）。0.05以上は偶然の範囲内としています。
  newly_wrong_catch: 今回新たに誤ったデータ（見逃しが先頭）
  newly_wrong: 今回新たに誤ったデータ

engineers:
  finding: "{name}とそれ以外の判別では、ROC AUCが{area}、平均適合率が{precision}です。"
  hardest: これは、スコアで最も見分けにくいクラスです。
  best_epoch: "全{n}エポックのうち、最良は第{best}エポックでした。"
  epochs: "学習は{n}エポック行われました。"
  roc: ROC曲線（縦軸：再現率）
  roc_axis: ほかのデータをこのクラスと判定した割合
  roc_alt: "曲線下面積が{area}のROC曲線"
  guessing: ランダムな判定
  pr: PR曲線（縦軸：適合率）
  pr_alt: "平均適合率が{precision}のPR曲線"
  histogram: スコアの分布（縦軸：件数）
  histogram_alt: "{name}のスコアの分布を、そのクラスとそれ以外に分けたヒストグラム"
  score_axis: "「{name}」のスコア"
  calibration: 較正曲線（縦軸：実際の割合）
  calibration_alt: "スコアごとの、実際に{name}であるデータの割合"
  calibrated: スコアと割合が一致
  learning: 学習曲線
  epoch: エポック
  best: "最良エポック（{epoch}）"
  monitors: NNCのモニターが記録した値です。多くの場合は損失関数の値であり、誤り率ではありません。

record:
  finding: "報告書 {id} は、以下のファイルと設定から作成しました。nncreport verify コマンドで照合できます。"
  facts:
    job: ジョブ
    evaluated: 評価日時
    dataset: データセット
    output: 出力
    rule: 判定方法
    completeness: 評価の完了
    nnc_matrix: NNCの混同行列
    best_epoch: 最良エポック
    parameters: パラメータ数
    multiply_adds: 積和演算数
    created: 報告書の作成
    engine: PDFの生成
  scores:
    probabilities: "{output}（確率として解釈）"
    logits: "{output}（ロジットとして解釈）"
    values: "{output}（最も近いラベルに丸め）"
    none: "{output}（件数のみ）"
  completeness:
    confirmed: 全件の評価完了をログで確認
    batches: 最終バッチの完了をログで確認（正確な件数は未確認）
    unchecked: 確認できず
  agrees: NNCの判定方法でスコアから集計した件数と一致
  differs: スコアから集計した件数と不一致（注記を参照）
  created: "{time}（nncreport {version}）"
  files: ファイル
  head: {role: 種類, file: ファイル名}
  roles:
    results: 評価結果
    log: 評価ログ
    status: 評価ステータス
    summary: 学習結果の概要
    history: 学習履歴
    network: ネットワーク
    training_log: 学習ログ
    model: モデル
    nnc_matrix: NNCの混同行列
    config: 設定
    logo: ロゴ
    baseline_results: 比較元の評価結果
    baseline_log: 比較元の評価ログ
    baseline_model: 比較元のモデル
  config: 適用した設定
  no_config: 設定ファイルは使用していません。
  config_cut: ここでは一部を省略しています。設定の全体は、このファイルとJSONの結果に埋め込まれています。
  notes: 注記の一覧

glossary:
  title: 用語の説明
  lead: "{term}："
  sides: PositiveとNegative
  sides_text: "本報告書ではPositiveが{positive}、Negativeが{negative}です。TPとTNはそれぞれを正しく判定した件数、FNはPositiveをNegativeとした件数、FPはNegativeをPositiveとした件数です。"
  range: 信頼区間
  range_text: "限られた件数での評価には誤差があります。真の正解率は{range}の範囲にあると考えられます（正確法による95%信頼区間）。"
  confidence: 信頼水準
  confidence_text: 信頼水準付きの基準は、偶然による誤差を見込んでも基準値を満たす場合にのみ達成となります。「下限」「上限」は、その誤差を見込んだ場合の最悪値です。

notes:
  training_data:
    lead: 学習に使ったデータで評価しています。
    text: 実運用の成績はこれより悪くなると考えられます。新しいデータで評価してください。
  training_data_likely:
    lead: 学習に使ったデータで評価している可能性があります。
    text: 学習用と検証用のデータが同じため、実運用の成績はこれより悪くなるおそれがあります。
  training_diverged:
    lead: 学習が発散しています。
    text: 学習ログに計算不能な値（NaN）があり、保存されたモデルが最良のものではないおそれがあります。
  training_stopped:
    lead: 学習が途中で終了しています。
    text: "予定{planned}エポック中、実行は{epoch}エポックです。"
  best_epoch_items:
    lead: 学習時のモデル選定にも今回のデータを使っています。
    text: 実運用の成績はやや悪くなるおそれがあります。
  best_epoch_items_likely:
    lead: 学習時のモデル選定にも今回のデータを使ったとみられます。
    text: 実運用の成績はやや悪くなるおそれがあります。
  doubtful_logits:
    lead: スコアの種類の設定が誤っている可能性があります。
    text: "設定は `scores: logits` ですが、値はすべて0～1です。実際には確率であれば、本報告書の数値は使えません。"
  counts_only:
    lead: NNCの集計表のみから作成しています。
    text: NNCが一部のデータを集計から除いている可能性があります。スコアが必要な項目は省略しています。
  threshold_needs_scores:
    lead: しきい値を適用できませんでした。
    text: データごとのスコアが必要です。記載の件数はNNCの集計のままです。
  matrix_threshold:
    lead: "NNCがしきい値{threshold}で集計した結果です。"
    text: 同じしきい値で運用する場合にのみ有効な数値です。
  rows_unlike_job:
    lead: "このファイルは{found}件ですが、同じフォルダーのジョブの評価は{expected}件です。"
    text: 編集したコピーであれば、行が削除または追加されています。
  completeness_unchecked:
    lead: 評価が最後まで完了したかを確認できませんでした。
    text: 裏付けとなるログがなく、中断していても結果からは見分けられません。
  completeness_batches:
    lead: 評価件数は概数でしか確認できませんでした。
    text: ログがバッチ単位のため、最終バッチの一部が欠けていてもわかりません。
  no_better_than_commonest:
    lead: "すべて{name}と判定しても、正解率は同等以上です。"
    text: "それだけで{share}が正解になるため、この正解率は性能の根拠になりません。"
  criterion_cannot_fail:
    lead: "{numbers}番目の基準は、未達になることがありません。"
    text: どのモデルでも満たす基準値です。
  criterion_lax:
    lead: "{numbers}番目の基準は、半数を超える誤りを許容しています。"
    text: 意図した基準値か確認してください。
  slices_skipped:
    lead: "{n}区分は判定していません。"
    text: "{slices}には判定に使えるデータがありません。"
  threshold_optimistic:
    lead: しきい値を今回のデータで選んだ場合、数値は実力より良く出ています。
    text: 新しいデータで確認してください。
  threshold_chosen_on:
    lead: しきい値は別のデータで選ばれています。
    text: "設定ファイルの記載は「{where}」です。"
  never_predicted:
    lead: "モデルは一度も{names}と判定しませんでした。"
    text: 該当するデータはすべて誤判定です。
  no_items:
    lead: "評価データに{names}がありません。"
    text: 該当するクラスの性能はわかりません。
  few_items:
    lead: "{names}の評価データが{limit}件未満です。"
    text: 件数が少ないため、数値が大きくぶれることがあります。
  classes_renamed:
    lead: "設定でクラス名を変更しています（{names}）。"
    text: 名前の対応が正しいか確認してください。
  average_counts_undefined:
    lead: クラス平均では、0件中0件を0として計算しています。
    text: NNCの画面と同じ扱いです。ほかの箇所では横線で表示します。
  threshold_would_pass:
    lead: このままでは合格になりませんが、しきい値を変えれば基準を満たせます。
    text: "{comparison} で{name}と判定すると、{effect}です。新しいデータでの確認が必要です。"
  threshold_needs_model:
    lead: しきい値を変えても、すべての合格基準は満たせません。
    text: モデルの改善が必要です。
  threshold_needs_items:
    lead: 評価データの追加が必要です。
    text: しきい値の変更だけでは、すべての合格基準は満たせません。
  met_narrowly:
    lead: "{n}項目は僅差での達成です。"
    text: "評価件数が限られるため、結果が{value}の項目（基準値{limit}）も、実力は{bound}である可能性があります。"
  weakest_slice:
    lead: "誤りの割合が最も高いのは{slice}です。"
    text: "{finding}それ以外では{elsewhere}です。"
  real_use:
    lead: "実運用で{name}が{share}なら、{volume}件あたり見逃し約{misses}件、過検出約{alarms}件の見込みです。"
    text: "評価件数が限られるため、見逃しは{most_misses}件、過検出は{most_alarms}件に達する可能性もあります。"
  real_use_unknown:
    lead: 実運用の見込みは試算できませんでした。
    text: 評価データにPositive側とNegative側の両方が必要です。
  values_beyond_labels:
    lead: "{n}件の出力値がラベルの範囲外です。"
    text: 最も近いラベルとして数えました。NNCではこのような行は集計から除かれます。
  repeated_pictures:
    lead: "同じ画像の重複が{n}件あります。"
    text: 重複があると、評価件数が実際より多く見えます。
  pictures_missing:
    lead: "{n}件の画像を表示できませんでした。"
    text: --images でデータセットのフォルダーを指定してください。
  nnc_matrix_stale:
    lead: NNCの集計表が今回の結果と一致しません。
    text: 別の評価のものが残っているとみられます。本報告書はデータごとのスコアから集計しています。
  nnc_matrix_tie:
    lead: スコアがちょうど0.5のデータの扱いが、NNCの混同行列と異なります。
    text: NNC Desktopはラベル0とし、本報告書はWindows版NNCと同じくラベル1としています。
  nnc_matrix_dropped:
    lead: NNCの混同行列には集計漏れがあります。
    text: NNCは判定が正解ラベルの範囲外となった行を除きます。本報告書は全行を集計しています。
  nnc_matrix_threshold:
    lead: NNCの混同行列は別のしきい値で作成されています。
    text: 本報告書はデータごとのスコアから集計しています。
  baseline_not_paired:
    lead: "比較元 {job} のデータを今回のデータと対応付けられませんでした。"
    text: 比較するには、両方のモデルを同じデータセットで評価してください。
  baseline_threshold_needs_scores:
    lead: 比較元のしきい値を適用できませんでした。
    text: 比較元にはNNCの集計表しかありません。
  read_as_logits:
    lead: スコアをロジットとして解釈しました。
    text: 0～1の範囲外の値が含まれるためです。
  side_file_broken:
    lead: "{file} を読み取れませんでした。"
    text: このファイルに基づく項目は省略しています。
  encoding:
    lead: "{file} を文字コード {encoding} として読み込みました。"
    text: 文字化けしている場合は --encoding で指定してください。
  config_encoding:
    lead: "{file} を文字コード {encoding} として読み込みました。"
    text: 文字化けしている場合はUTF-8で保存してください。
  newest_evaluation:
    lead: "アーカイブ内の{n}回の評価のうち、最新のものを使用しました。"
    text: "対象は {file} です。"
  last_job:
    lead: "プロジェクト内で最後に評価されたジョブは {job} です。"
    text: 本報告書はこのジョブを対象としています。

compare:
  kicker: モデル比較報告書
  jobs: "ジョブ {n}件"
  some_pass: "{total}件中{n}件のジョブが合格です。1位は {job} です。"
  none_pass: "合格したジョブはありません。{total}件中の1位は {job} です。"
  not_judged: "合格基準が設定されていません。{total}件中の1位は {job} です。"
  verdict: {pass: 合格, fail: 不合格, inconclusive: 判定保留, not_judged: 基準未設定}
  head: {job: ジョブ, verdict: 判定, criterion: "基準{number}", size: パラメータ数}
  key: "基準{number}：{what}（{required}）"
  ranking: 順位
  rule: 順位は、判定、各合格基準の値（記載順）、検出すべき側の再現率（指定がある場合）、正解率、パラメータ数の少なさの順で決めています。
  standing: {tied: 1位と有意差なし, ahead: 1位より誤りが少ない, other_items: 評価データが異なる, unknown_items: 評価データ不明}
  tied:
    lead: "{n}件のジョブは1位と差があるとは言えません。"
    text: "{jobs} との差は偶然の範囲内です。"
  ahead:
    lead: "{n}件のジョブは、順位は下ですが誤りが明らかに少なくなっています。"
    text: "検出すべき側の指定がある場合は見逃しを優先して比べています。{jobs} も確認してください。"
  other_items:
    lead: "{n}件のジョブは1位と異なるデータで評価されています。"
    text: "{jobs} の数値はそのまま比較できません。"
  unknown_items:
    lead: "{n}件のジョブはデータ別に比較できません。"
    text: "1位と {jobs} は、件数でしか比較できません。"
  flattered:
    lead: 1位の成績は、偶然によって実力より良く出る傾向があります。
    text: "同じ評価で{n}件の中から選んでいるため、新しいデータで確認してください。"
  chart_catch: {title: 見逃し（縦軸）と過検出の件数（数字は順位、左下ほど良い）, axis: 過検出}
  chart_neutral: {title: "{name}を{other}と判定した件数（数字は順位、左下ほど良い）", axis: "{other}を{name}と判定した件数"}
  chart_size: {title: "{name}（数字は順位）", axis: パラメータ数}
  chart_rank: {title: "{name}", axis: 順位}
  skipped: 判定できなかったジョブ
  left_out: "{job} を除外しました: {reason}"
  more: "ほか{n}件は報告書を参照してください。"

junit:
  case: "{number}. {what}：{required}"

summary:
  verdict:
    pass: 合格
    fail: 不合格
    inconclusive: 判定保留
    not_judged: 基準未設定
  job: "ジョブ: {job}（{n}件）"
  last_job: "ジョブ: {job}（プロジェクト内で最後に評価、{n}件）"
  config: "設定: {path}"
  no_config: "設定: なし（`nncreport init` で作成できます）"
  criterion: "  [{status}] {what}: {value}（基準 {required}）"
  more: "  ほか{n}項目は報告書を参照"
  accuracy: "正解率 {value}（{counts}）"
  side: "{name}（{side}）"
  group: "{name}: 再現率 {recall}（{recall_counts}）、適合率 {precision}（{precision_counts}）"
  advice: "次の設定なら、今回のデータでは合格基準を満たします（{effect}）: {line}"
  written: "出力: {path}"
  note: "注意: {text}"
  error: "エラー: {text}"

progress: {reading: 読み込み中, analysing: 分析中, writing: 書き出し中, pdf: PDFを作成中, comparing: 比較中}

init:
  header: "nncreport のクラスと合格基準の設定です。# で始まる行は無効です。"
  title: モデルの用途
  outputs: "出力は {outputs} です。判定に使う出力を指定してください。"
  names: 各ラベルの表示名です。
  many_classes: "このジョブには{n}クラスあります。名前を付けるには classes: {{0: 猫, 1: 犬}} のように書きます。"
  sides: "見逃してはいけないクラスを {side} 側とし、残りのクラスを反対側とします。"
  sides_to_fill: |-
    見逃してはいけないクラスを記入し、次の2行と合格基準の行頭の # を外してください。
    positive と negative のどちらを検出すべき側にしてもかまいません。社内の呼び方に合わせてください。
  placeholder: クラス名
  presets:
    inspection: 検査向けの合格基準です。基準値は一例ですので、関係者で合意した値に直してください。
    screening: スクリーニング向けの合格基準です。基準値は一例ですので、関係者で合意した値に直してください。
    multi-class: 全クラスを同等に重視する合格基準です。基準値は一例ですので、関係者で合意した値に直してください。
  extras: 任意の設定：列ごとの集計、実運用の条件、比較元のモデル。
  classes: "このジョブのクラス:"
  ask_class: 見逃してはいけないクラスはどれですか（名前またはラベル。後で決める場合はEnter）
  ask_share: "そのうち何%以上を検出する必要がありますか（Enterで{default}）"
  next: 基準値を確認してから `nncreport report` を実行してください。
  fill_in: 合格基準はまだ無効です。コメントの行を記入してから `nncreport report` を実行してください。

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

plugin:
  installed: "{path} をインストールしました。NNCを再起動し、評価タブのプラグインから Acceptance report を選んでください。"
  uninstalled: "{path} を削除しました。"
  absent: このフォルダーにプラグインはインストールされていません。

verify:
  same: "一致: 報告書 {id} は、照合できた項目がすべて一致しました。判定は {verdict} です。"
  different: "不一致: 報告書 {id} に、一致しない項目が{n}件あります。"
  agreed:
    title: "一致した項目:"
    id: 報告書IDは、記録されたファイルと設定から求めた値と一致します。
    figures: 判定と数値は、埋め込まれた件数と合格基準から求めた値と一致します。
    page_one: 1ページ目の報告書IDと判定は、埋め込まれた結果と一致します。
    text: 本文は作成時から変わっていません。
    attachment: 添付の設定は、結果に記録された設定と一致します。
    files: 照合元のファイルのハッシュ値は、記録と一致します。
    source: 照合元から再計算した結果は、報告書と一致します。
  differs:
    title: "一致しない項目:"
    recorded: "{field} は {stored} ですが、記録されたファイルと設定からは {found} になります。"
    counted: "{field} は {stored} ですが、埋め込まれた件数と合格基準からは {found} になります。"
    source: "{field} は報告書では {stored} ですが、照合元からは {found} になります。"
    config_unfit: 埋め込まれた設定が、埋め込まれたクラスと合いません。
    slices: "{column} 別の件数の合計が全体と合いません。"
    page_id: "1ページ目に報告書ID {id} がありません。"
    page_verdict: "1ページ目に、埋め込まれた判定（{verdict}）がないか、別の判定も表示されています。"
    text: 本文が作成時から変更されています。
    attachment: 添付の設定が、結果に記録された設定と異なります。
    file: "{file} のSHA-256が記録と異なります。変更されたか、別のジョブのファイルです。"
  unchecked:
    title: "照合していない項目:"
    no_source: ファイルのハッシュ値、件数そのもの、スコアが必要な項目（ROC AUC、しきい値の提案）。照合するには SOURCE を指定してください。
    printed_figures: PDFの紙面に印字された数値（報告書IDと判定を除く）。
    baseline: "比較元 {job}。照合するには SOURCE と --baseline を指定してください。"
    file: "{file} は記録にありますが、照合元にありません。"
    new_file: "{file} は照合元にありますが、記録にありません。"
    unjudged: "数値（照合元を判定できないため）。{reason}"

help:
  about: Neural Network Consoleのジョブを合格基準で判定し、承認用の報告書を作成します。
  epilog: |-
    まず `nncreport init JOB`、次に `nncreport report JOB` を実行します。

    終了コード: 0 合格・基準未設定、1 不合格、2 エラー、3 判定保留
  headings: {Usage: "使い方: ", Options: オプション, Commands: コマンド}
  options:
    help: このヘルプを表示します。
    version: バージョンを表示します。
    lang: 言語（既定は設定ファイル、次にOSの言語）
    config: 設定ファイル（既定はジョブと上位2階層の nncreport.yaml）
    out: 出力先（既定はジョブ内の nncreport/）
    formats: "既定は html,pdf,json。ほかに junit, csv（誤判定の一覧）"
    as_json: 要約の代わりにJSONの結果を表示します。
    baseline: 比較元（リリース済みモデル）のジョブ
    images: 画像が見つからない場合のデータセットの場所
    encoding: CSVの文字コード（既定は UTF-8, UTF-16, cp932）
    require_criteria: 合格基準がなければ終了コード2にします。
    once: 未処理のジョブを処理して終了します。
    file: 作成するファイル（既定は nncreport.yaml）
    preset: inspection（既定）, screening, multi-class
    must_catch: 見逃してはいけないクラス（複数回指定可）
    scores: 0～1の範囲外にある単一スコアの解釈
  commands:
    report:
      short: ジョブを判定し、報告書を作成します。
      about: |-
        ジョブを判定し、報告書を作成します。

        SOURCE には、ジョブのフォルダー、結果や混同行列のファイル、.nnp、.zip、またはプロジェクト（最後に評価したジョブが対象）を指定します。

        終了コード: 0 合格・基準未設定、1 不合格、2 エラー、3 判定保留
    init:
      short: 設定ファイルのひな形を作成します。
      about: SOURCE のクラス名で設定ファイルのひな形を作成します。上書きはしません。
    compare:
      short: 複数のジョブに順位を付けます。
      about: |-
        複数のジョブやプロジェクト全体を同じ設定で判定し、順位を付けます。

        終了コードは、合否にかかわらず0です。
      out: 出力先（既定は最初のジョブの隣の nncreport/）
      formats: "html, pdf, json（既定はすべて）"
    watch:
      short: 評価が終わるたびに報告書を作成します。
      about: プロジェクトを監視し、評価が終わったジョブの報告書と一覧を作成します。
    verify:
      short: 保管した報告書を照合します。
      about: |-
        REPORT（PDF、HTML、JSON）の整合性と、SOURCE との一致を確認します。

        終了コード: 0 一致、1 不一致、2 照合不能
      baseline: 比較元のジョブ（SOURCE の隣にない場合）
    plugin:
      short: Windows版NNCのメニューに登録します。
      about: |-
        Windows版NNCのプラグインを追加・削除します。

        NNC_FOLDER には、NNCの libs フォルダーがあるフォルダーを指定します。

usage:
  command: "コマンド {word} はありません。{hint}"
  unknown: "オプション {word} はありません。{hint}"
  missing: "{name} が指定されていません。"
  choice: "{name} には {choices} のいずれかを指定してください。"
  value: "{name} の値がないか、不要な値が付いています。"
  other: "コマンドの指定が正しくありません（{cause}）。"

hints:
  nearest: "{word} の誤りではありませんか。"
  choices: "指定できるのは {choices} です。"
  pango_windows: "Microsoft EdgeかChromeをインストールする（PDF/Aが必要ならMSYS2で `pacman -S mingw-w64-ucrt-x86_64-pango` を実行する）"
  pango_macos: "`brew install pango` を実行するかChromeをインストールする"
  pango_linux: "Pango（`apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0`）かChromiumをインストールする"

errors:
  # The command line and the machine
  usage: "{detail}`{command} --help` を参照してください。"
  unknown_format: "形式「{name}」は使えません。指定できるのは {choices} です。"
  unknown_language: "言語「{name}」は使えません。指定できるのは {choices} です。"
  unknown_encoding: "文字コード「{encoding}」は使えません。utf-8、cp932、cp1252 などを指定してください。"
  unknown_preset: "プリセット「{name}」はありません。指定できるのは {choices} です。"
  bad_epoch: "SOURCE_DATE_EPOCH が「{value}」です。1970年からの秒数を整数で指定するか、設定を解除してください。"
  criteria_required: --require-criteria が指定されていますが、合格基準がありません。設定に `criteria` を追加するか、-c で設定ファイルを指定してください。
  cancelled: 処理を中断しました。結果を得るには再実行してください。
  out_of_memory: メモリが不足しました。ほかのプログラムを終了するか、評価件数を減らしてください。
  system: "OSが操作を拒否しました（{cause}）。パスとアクセス権を確認してください。"
  crash: "nncreport の内部でエラーが発生しました（{cause}）。NNCREPORT_DEBUG=1 を設定して再実行し、その出力を開発元にお知らせください。"
  # Finding the source
  not_found: 見つかりません。パスを確認してください。
  not_a_folder: フォルダーではありません。プロジェクトのフォルダーか .sdcproj ファイルを指定してください。
  unreadable: "読み込めません（{cause}）。開いているプログラムを閉じ、アクセス権を確認してください。"
  not_a_job: NNCのジョブが見つかりません。ジョブのフォルダー、プロジェクト、または output_result.csv を指定してください。
  not_evaluated: 評価が実行されていません。NNCでジョブを選んで評価を実行するか、`nnabla_cli forward` を実行してください。
  result_missing: 評価結果の output_result.csv がありません。出力されるまで待つか、評価をやり直してください。
  several_results: "評価結果が複数あります（{files}）。判定するファイルを指定してください。"
  several_projects: "プロジェクトが複数あります（{folders}）。1つを指定してください。"
  several_jobs_in_archive: アーカイブに複数のジョブが含まれています。展開して1つを指定してください。
  no_result_in_archive: アーカイブに評価結果がありません。評価後の結果をダウンロードするか、ジョブのフォルダーを指定してください。
  broken_archive: "アーカイブが壊れているか、パスワード付きです（{cause}）。ダウンロードし直すか、展開してから指定してください。"
  archive_too_large: "展開後のサイズが上限の{limit} GBを超えます。展開してCSVを指定してください。"
  file_too_large: "サイズが上限の{limit} MBを超えています。正しいファイルか確認してください。"
  source_changed: 読み込み中に内容が変わりました。評価が終わってから再実行してください。
  nothing_to_compare: 判定できるジョブがありません。評価済みのジョブのフォルダーか、そのプロジェクトを指定してください。
  # Unfinished evaluations
  unfinished: ログによると、評価が完了していません。完了を待つか、評価をやり直してください。
  interrupted: "評価が中断されたか、まだ実行中です。結果は{found}行（予定は{expected}行）で、完了の記録がありません。完了を待つか、評価をやり直してください。"
  unfinished_batches: "評価が中断されたか、まだ実行中です。結果は{found}行で、ログは{expected}バッチ中{done}バッチまでです。完了を待つか、評価をやり直してください。"
  row_count: "結果は{found}行ですが、ログでは{expected}件を評価しています。ファイルが途中で切れたか、編集されたか、別の評価のものです。評価をやり直してください。"
  batch_count: "結果は{found}行で、ログの{expected}バッチと合いません。評価をやり直してください。"
  # The result file
  empty_file: ファイルが空です。評価をやり直してください。
  not_text: テキストファイルではありません。output_result.csv、混同行列のファイル、またはジョブのフォルダーを指定してください。
  not_a_result: NNCの評価結果でも混同行列でもありません。output_result.csv かジョブのフォルダーを指定してください。
  excel_workbook: Excelなどのブック形式です。「名前を付けて保存」で「CSV UTF-8」として保存し、そのファイルを指定してください。
  bad_encoding: "この行を {encoding} として読み込めません。--encoding で文字コードを指定するか、UTF-8で保存してください。"
  no_outputs: y' などの出力列がなく、データセットのCSVとみられます。評価で出力される output_result.csv を指定してください。
  no_label: "出力 {variable}' に対応する正解ラベルの列 {variable} がないため、正誤を判定できません。ラベル付きのデータセットで評価してください。"
  no_rows: データが1件もありません。データのあるデータセットで評価をやり直してください。
  image_output: "出力 {column} はスコアではなく画像です。判定できるのは分類モデルのみです。"
  several_outputs: "出力が複数あります（{outputs}）。設定ファイルに `output: {first}` のように1つを指定してください。"
  unknown_output: "出力「{output}」はありません。`output` には {outputs} のいずれかを指定してください。"
  column_gap: "列の番号が0からの連番になっていません（{columns}）。NNCが出力したままのファイルを使ってください。"
  column_mismatch: "ラベルは{labels}列ですが、スコアは{n}列です。one-hot形式では同じ列数が必要です。ネットワークの出力を確認してください。"
  short_row: "ヘッダーは{expected}列ですが、この行は{n}列しかありません。行を元に戻すか、評価をやり直してください。"
  long_row: "ヘッダーは{expected}列ですが、この行は{n}列あります。区切り文字を含むセルを引用符で囲むか、評価をやり直してください。"
  row_above_header: "この行がヘッダー（{header}行目）より上にあります。全行を集計できるよう、ヘッダーを先頭に移してください。"
  open_quote: この行の引用符が閉じられていません。削除するか、閉じてください。
  empty_cell: "列 {column} が空欄です。すべての行を判定する必要があります。値を元に戻すか、評価をやり直してください。"
  not_a_number: "列 {column} の「{value}」は数値ではありません。値を元に戻すか、評価をやり直してください。"
  bad_label: "ラベルが {value} です。データセットを修正し、評価をやり直してください。"
  diverged: "スコアが {value} で、モデルが発散しています。学習率を下げるなどして学習をやり直してください。"
  regression: "ラベル {value} はクラスを表しておらず、回帰とみられます。判定できるのは分類モデルのみです。"
  multi_label: "正解のクラスは1行に1個のはずですが、この行は{value}個です。マルチラベルのデータは判定できません。"
  label_too_large: "ラベル {value} は上限の{limit}クラスを超えています。ラベルの列を確認してください。"
  label_out_of_range: "ラベル {label} に対応するスコアの列がありません（ラベルは0～{last}）。データセットとネットワークの出力を確認してください。"
  label_for_one_score: "ラベルが {label} ですが、1つのスコアで区別できるのは0と1だけです。出力がラベルそのものの推定値なら、設定ファイルに `scores: values` と記入してください。"
  ambiguous_score: "単一のスコア {value} が0～1の範囲外で、判定の境目がわかりません。設定ファイルに `scores: logits`（境目は0）か `scores: values`（最も近いラベル）を記入してください（init では --scores）。"
  not_probabilities: "設定は `scores: probabilities` ですが、スコア {value} が0～1の範囲外です。ロジットであれば `scores: logits` と記入してください。"
  values_need_one_score: "`scores: values` は出力が1列の場合に使えますが、{n}列あります。設定から削除してください。"
  line_too_long: "この行は上限の{limit}文字を超えています。正しいファイルか確認してください。"
  too_many_rows: "上限の{limit}行を超えています。評価件数を減らしてください。"
  too_many_columns: "上限の{limit}列を超えています。入力の列を削除してください。"
  too_many_classes: "上限の{limit}クラスを超えています。ラベルを確認してください。"
  too_many_slices: "列 {column} の値が上限の{limit}種類を超えています。より粗い区分の列を使ってください。"
  too_many_slice_cells: "{classes}クラスで{n}区分は多すぎて集計できません。より粗い区分の列を使ってください。"
  # Matrices
  not_a_matrix: NNCが保存する混同行列の形式ではありません。NNCから保存し直すか、ジョブのフォルダーを指定してください。
  matrix_row: "行「{row}」が重複しているか、各クラスの件数が整数でそろっていません。NNCから保存し直してください。"
  matrix_incomplete: "混同行列にラベル {labels} の行または列がありません。NNCから保存し直してください。"
  baseline_classes: "比較元のクラス（{theirs}）が今回のクラス（{ours}）と異なります。同じクラスの比較元を指定してください。"
  # The config
  config_encoding: この行に読み取れない文字があります。UTF-8で保存してください。
  yaml_syntax: "YAMLの書式が正しくありません（{cause}）。字下げと括弧を確認し、# やコロンを含む文字列は引用符で囲んでください。"
  wide_indent: タブまたは全角スペースで字下げされています。半角スペースを使ってください。
  config_too_complex: "入れ子が深すぎるか、展開後の値が上限の{limit}個を超えます。繰り返し展開されるエイリアスを削除してください。"
  unusable_value: "設定に {type} 型の値があります。文字列、数値、リスト、マッピングを使ってください。"
  several_configs: "ジョブによって設定ファイルが異なります（{files}）。-c で共通の設定を指定してください。"
  unknown_key: "このキーはありません。{hint}"
  comma_in_number: 波かっこの中では、カンマが値の区切りになります。数値は 10000 や 0.98 のようにカンマなしで記入してください。
  repeated_key: このキーが重複しています。1つにしてください。
  missing_key: "`{name}` がありません。追加してください。"
  blank_value: "値がありません。値を記入するか、キーを削除してください。# で始まる文字列は引用符で囲みます。"
  unknown_word: "「{word}」はここでは使えません。{hint}"
  expected_text: リストやマッピングではなく、1つの語句を記入してください。コロンや括弧を含む場合は引用符で囲みます。
  expected_mapping: "{{キー: 値}} の形式で記入してください。コロンは半角にし、後ろに半角スペースを入れます。"
  expected_number: "「{value}」は数値ではありません。98% や 0.98 のように記入してください。"
  expected_count: "「{value}」は件数として使えません。0以上の整数を記入してください。"
  expected_amount: "「{value}」は金額として使えません。0以上の数値を % なしで記入してください。"
  expected_label: "「{value}」はラベルではありません。{{0: 良品}} のようにラベルを先に記入してください。"
  expected_reference: "{{label: 1}}、{{class: 名前}}、{{side: negative}} のいずれか1つを記入してください。"
  out_of_range: "{value} は範囲外です。{low}～{high} の値を記入してください。"
  percent_sign_missing: "{value} は1を超えています。百分率であれば {value}% と記入してください。"
  percent_sign_needed: "{value} は2通りに解釈できるため、% が必要です。{value}% の意味であれば、そのように記入してください。"
  percent_sign_surplus: "基準が {value} 以上では、ほぼすべてのモデルが合格します。{meant}% の意味であれば、そのように記入してください。"
  bad_confidence: "信頼水準 {value} は使えません。95% など、50%以上100%未満の値を記入してください。"
  no_limit: この基準には基準値がありません。min、max、max_drop のいずれかを追加してください。
  limit_unfit: "{metric} に `{wrong}` は使えません。`{right}` を使ってください。"
  of_needed: "{metric} には `of` が必要です。positive、negative、クラス名、each、average のいずれかを指定してください。"
  of_unfit: "{metric} に `of` は指定できません。削除してください。"
  average_unfit: "{metric} に average は使えません。positive、negative、クラス名、each のいずれかを指定してください。"
  confidence_unfit: "`confidence` を使えるのは、再現率など「件数÷件数」の割合の min と max だけです。削除してください。"
  where_class_unfit: "{metric} に `where: {{class: …}}` は使えません。Positive側かNegative側の recall、misses、false_alarms を使ってください。"
  sides_needed: "Positive側とNegative側の指定が必要です。`negative: クラス名` または `positive: クラス名` を追加してください。"
  must_catch_needed: "{name} には、検出すべき側の指定が必要です。`must_catch: negative` または `must_catch: positive` を追加してください。"
  threshold_on_values: "`scores: values` としきい値は併用できません。どちらかを削除してください。"
  unknown_class: "このジョブにクラス「{word}」はありません。{hint}"
  unknown_label: "このジョブにラベル {label} はありません。ラベルは {labels} です。"
  unknown_column: "「{word}」に該当する列を1つに特定できません。{hint}"
  ambiguous_word: "「{word}」は複数の意味に解釈できます。{readings} のいずれかで記入してください。"
  keyword_is_class: "「{word}」は予約語ですが、クラス名でもあります。クラスを指すなら {readings} と記入するか、`classes` で名前を変えてください。"
  name_moved: "CSVのヘッダーでは「{name}」はラベル {label} です。クラスが入れ替わってしまうため、ヘッダーに合わせてください。"
  name_repeated: "名前「{name}」が2つのラベルに付いています。別々の名前にしてください。"
  on_both_sides: "{names}が positive と negative の両方にあります。どちらか一方にしてください。"
  on_neither_side: "{names}が positive にも negative にもありません。どちらかに加えるか、片側だけを記入してください。"
  empty_side: positive と negative の一方にクラスがありません。少なくとも1クラスを残してください。
  not_a_side: "「{word}」は、Positive側・Negative側のどちらの全体とも一致しません。positive か negative を記入してください。"
  too_many_signatures: "承認欄は{limit}枠までです。数を減らしてください。"
  bad_logo: "{path} は{limit} MB以下のPNGやJPEGなどの画像ではありません。パス（設定ファイルからの相対）を確認してください。"
  # Writing
  file_locked: "上書きできませんでした（{cause}）。開いているビューアーを閉じ、フォルダーのアクセス権を確認して再実行してください。"
  disk_full: "書き込めませんでした（{cause}）。ディスクの空きを増やすか、-o で別のフォルダーを指定してください。"
  not_written: "書き込めませんでした（{cause}）。フォルダーを確認するか、-o で別のフォルダーを指定してください。"
  earlier_file: このファイルは以前の実行のもので、更新されていません。今回の報告書として使わないでください。
  file_exists: 設定ファイルがすでにあるため、変更しませんでした。直接編集するか、-o で新しいファイル名を指定してください。
  no_pdf_engine: "Pangoもブラウザーも見つからないため、PDFを作成できませんでした。{how}か、--format html,json でPDFを省いてください。"
  browser_failed: "ブラウザー {program} でPDFを作成できませんでした（{cause}）。NNCREPORT_BROWSER で別のブラウザーを指定するか、--format html,json でPDFを省いてください。"
  csv_needs_scores: 混同行列からは、どのデータを誤判定したかがわかりません。output_result.csv を指定するか、--format から csv を外してください。
  # verify and plugin
  not_a_report: nncreport の結果を読み取れません。`nncreport report` が出力したPDF、HTML、JSONを指定してください。印刷して作り直したPDFには結果が含まれません。
  damaged_result: 報告書内の結果が欠けているか壊れているため、照合できません。別のコピーを使ってください。
  newer_format: "この報告書の形式（{found}）には対応していません。nncreport を更新してください。"
  not_nnc_folder: libs/plugins フォルダーがありません。neural_network_console.exe のあるフォルダーを指定してください。
  plugin_not_ours: nncreport がインストールしたファイルではないため、変更しませんでした。先に名前を変更してください。
  plugin_not_written: "変更できませんでした（{cause}）。NNCを終了し、フォルダーへの書き込み権限を確認してください。"
