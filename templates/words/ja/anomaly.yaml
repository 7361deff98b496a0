anomaly:
  score:
    column: "NNCの列 {column} の値"
    error_max: 入力と再構成の二乗誤差の最大値
    error_mean: 入力と再構成の二乗誤差の平均値
    map_max: 異常度マップの最大値
    map_mean: 異常度マップの平均値
    of_pictures: "{score}（画素値は0～1）"
  score_sentence: "スコア（異常度）は{score}です。"
  separation: "{name}と{other}を1件ずつ比べると、{share}の組で{name}の異常度のほうが高くなります。"
  misses_unknown: 見逃しがどれだけ出るかは不明です。
  but_misses_unknown: （ただし見逃しは不明）
  but_no_threshold: （ただし、しきい値は未設定）
  panel_unknown: 見逃しは不明
  worst_alarms: "評価件数による誤差を見込むと、実際の過検出率は最悪の場合{rate}です。"
  no_matrix: しきい値が未設定のため、各データの判定は行っておらず、誤りの件数もありません。
  only_alarms: "正解率・再現率・適合率は、{name}も含めて評価しないと、モデルの性能を表しません。"
  spreads: 側ごとの異常度
  head: {items: 件数, lowest: 最小, median: 中央値, highest: 最大}
  baseline_alarms: "過検出率は、比較元 {job} では{before}、今回は{after}です。"
  baseline_area: "異常度による見分けやすさ（ROC AUC）は、比較元 {job} では{before}、今回は{after}です。小さな差は偶然によるものかもしれません。"
  baseline_uncut: 比較元のしきい値を指定するまで、誤りの件数は比較できません。

exhibits:
  input: 入力
  redrawing: 再構成
  difference: 差のある箇所
  map: 異常度マップ
  peak: 最も高い箇所
  about_redrawing: 3枚目は二乗誤差です。色が濃いほど（波形では高いほど）差が大きく、尺度は各データで共通です。
  about_map: マップは色が濃いほど（波形では高いほど）値が大きく、尺度は各データで共通です。
  of_item: 個体ごとに、異常度が最も高い行を示します。

sections:
  hardest: 見分けにくいデータ

mistakes:
  hardest: 見分けにくいデータ
  hardest_key: それぞれの側で、異常度がもう一方の側に最も近いデータです。しきい値を決めると、これらが最初に誤判定されます。

workbook:
  hardest: 見分けにくいデータ

slices:
  true_class: 正解クラス

threshold:
  unknown: 不明
  range_upwards: "しきい値を{low}以上にすると、今回のデータではすべての合格基準を満たします。ただし、高くするほど見逃しやすくなります。"
  none_baseline_cut: 比較元のしきい値を `baseline_threshold` で指定するまで、どのしきい値でもすべての合格基準を満たすことはできません。

count:
  alarms_alone: "{alarms}（見逃しは不明）"

rule:
  none: なし（しきい値が未設定）

reasons:
  no_threshold: しきい値が未設定です。

next:
  set_threshold: 技術者にしきい値の設定を依頼し、判定し直してください。
  test_misses: リリースの前に、検出すべきデータでも評価してください。

claims:
  offer_recommended: 今回のデータで合格基準を満たすしきい値があります。
  offer_nearest: 今回のデータでは、すべての合格基準を満たすしきい値はありません。最も近いものを示します。
  offer_start: 検討の出発点となるしきい値を示します。

notes:
  misses_unknown:
    lead: "{name}を1件も評価していないため、見逃しは不明です。"
    text: 何も検出しないモデルでも、過検出は0件になります。
  threshold_unset:
    lead: しきい値が未設定のため、見逃しと過検出は数えていません。
    text: しきい値を決めないと、このモデルは運用できません。
  threshold_offered:
    lead: "{claim}"
    text: "{value}以上を{name}として検出すると、{effect}です。新しいデータでの確認が必要です。"
  sides_swapped:
    lead: "{name}の異常度がほかより低い傾向にあり、正常と異常が逆になっている可能性があります。"
    text: 異常度は、見逃してはいけない側ほど高いのが前提です。ラベルと、設定の `score` を確認してください。
  output_saturated:
    lead: "{column} の画像は大部分が白飛びしており、異常度はモデルの性能をほとんど表していません。"
    text: "NNCは1を超える画素値を1にします。Executorの `no_image_normalization` を確認するか、ネットワークから異常度を数値で出力してください。"
  unlike_redrawing:
    lead: "{column} を再構成として扱っていますが、入力に似ていません。"
    text: "異常度マップであれば、`score: {{map: max}}` と記入してください。"
  like_redrawing:
    lead: "{column} を異常度マップとして扱っていますが、入力の再構成のように見えます。"
    text: "再構成であれば、`score: {{error: max}}` と記入してください。"

errors:
  score_needed: "異常度の求め方を1つ指定してください。列の値なら `score: {{column: 列名}}`、再構成なら `score: {{error: max}}`、異常度マップなら `score: {{map: max}}` です。`max` の代わりに `mean` も使えます。"
  catch_side_needed: "異常度が高いほどどちらの側らしいのかを、`negative: 1` と `must_catch: negative` のように指定してください。"
  expected_score: "「{value}」は異常度として読めません。3 や 0.03 のように、異常度と同じ単位の数値を記入してください。"
  review_needs_threshold: グレーゾーンはしきい値の下に設けますが、このタスクには既定のしきい値がありません。`threshold` も指定してください。
  cut_not_on_catch: "異常度は高いほど{name}らしいことを表すため、しきい値はその側にしか設定できません。`of` を削除してください。"
  side_needed: "異常度で見分けられるのはPositive側かNegative側かだけのため、クラス{name}の {metric} は判定できません。positive か negative を指定するか、recall で判定してください。"
  label_advice: "正常なら0、異常なら1を記入します。すべて正常なら、全行を0にします。ラベルが別の名前の列にある場合は、設定に `label: 列名` と記入してください。"
  label_unnamed: "ラベルが3種類以上あり、{label} が何を表すかが指定されていません。異常の一種であれば、`negative: [1, 2]` のように見逃してはいけない側に加えてください。正常であれば、`classes` に名前を記入してください。"
  score_is_label: "{column} は正解ラベルの列のため、異常度にはできません。モデルの出力（通常は末尾が ' の列）を指定してください。"
  score_is_file: "{column} は数値ではなく、データごとのファイル名です。再構成なら `score: {{error: max}}`、異常度マップなら `score: {{map: max}}` と記入してください。"
  no_drawing: "再構成や異常度マップにあたる出力がありません。{column} が異常度であれば、`score: {{column: \"{column}\"}}` と記入してください。"
  not_a_redrawing: "{column} は入力の再構成ではありません。画像に対する数値の表であるか、対応する入力を1つに特定できません。異常度マップであれば、`score: {{map: max}}` と記入してください。"
  redrawing_size: "入力（{size}）と出力（{other_size}）の形が異なるため、この出力は再構成ではありません。異常度マップであれば、`score: {{map: max}}` と記入してください。"

init:
  unexplained: "次のラベルが異常の一種であれば、見逃してはいけない側に加えてください。正常である場合に限り、先頭の # を削除してください。"
  score:
    column: この列を異常度とします。値が高いほど異常らしいことを表します。
    error: |-
      出力は入力の再構成とみられるため、二乗誤差の最大値を異常度とします（平均なら mean）。
      異常度マップであれば、error を map に書き換えてください。
    map: |-
      出力は異常度マップとみられるため、その最大値を異常度とします（平均なら mean）。
      入力の再構成であれば、map を error に書き換えてください。
  threshold: 既定のしきい値はありません。最初の報告書が推奨する行を、ここに記入してください。
