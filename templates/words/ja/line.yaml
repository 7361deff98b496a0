metrics:
  escapes: {plain: "{name}の流出件数", term: 流出（目視確認後）}
  escape_rate: {plain: "{name}が流出した割合", term: 流出率（目視確認後）}
  reviews: {plain: 目視確認に回る件数, term: 目視確認件数}
  review_rate: {plain: 目視確認に回る割合, term: 目視確認率}

without:
  pass: データの訂正がなければ、判定は合格です。
  fail: データの訂正がなければ、判定は不合格です。
  inconclusive: データの訂正がなければ、判定保留です。
  error: データの訂正がなければ、合否を判定できません。

notes:
  corrections_decide:
    lead: "{without}"
    text: "正解の修正は{relabelled}件、除外は{excluded}件です。理由は「記録」に記載しています。"
  corrected:
    lead: "評価データを訂正しています（正解の修正{relabelled}件、除外{excluded}件）。"
    text: 訂正がなくても判定は同じです。理由は「記録」に記載しています。
  rows_not_independent:
    lead: 複数の行が同じ個体のもので、互いに独立でない可能性があります。
    text: "数値は行単位です。{column} が個体の番号であれば、設定ファイルに次の行を追加してください：{line}"
  review_unlimited:
    lead: 目視確認に回る件数を抑える基準がありません。
    text: "今回は{total}件中{n}件を目視確認に回すことで、流出の基準を判定しています。"
  item_classes_mixed:
    lead: "検出対象のクラスが複数含まれる個体が{n}件あります。"
    text: ラベルが最小のクラスとして数えるため、ほかのクラスの数値には含まれません。
  baseline_labels_differ:
    lead: "比較元では{n}件の正解が異なるため、1件ずつの比較ができません。"
    text: "比較するには、{items} の正解を corrections に記入してください。"
  real_use_line:
    lead: "実運用で{name}の割合が{share}なら、{volume}件あたり流出は{escapes}、誤排出は{thrown_out}、目視確認は{reviews}の見込みです。"
    text: "最悪の場合、流出は{most_escapes}件です。"

errors:
  expect_unfit: "`expect` を使えるのは、再現率など「件数÷件数」の割合だけです。削除してください。"
  against_unfit: "`against` は `max_drop` の比較相手ですが、この基準には `max_drop` がありません。追加するか、`against` を削除してください。"
  baseline_unfit: "比較元の目視確認範囲は不明なため、{metric} は比較元と比べられません。`against: inspector` を追加するか、recall を使ってください。"
  inspector_needed: "検査員の判定が必要です。`inspector: \"#inspector\"` のような行を追加してください。"
  rows_needed: "`{name}` にはデータごとの行が必要ですが、混同行列にはありません。ジョブの output_result.csv を指定してください。"
  review_not_below: "目視確認の下限は、検出すべき側のしきい値（{threshold}）より小さくする必要があります。`review` を下げるか、`threshold` を上げてください。"
  blank_item: "{column} が空欄のため、どの個体の行かわかりません。記入して再評価してください。"
  item_spans_slices: "個体「{item}」の行で {column} が異なるため、区分が決まりません。データセットを修正するか、別の列で区分してください。"
  item_classes_differ: "個体「{item}」の行で正解クラスが異なります。修正するか、`must_catch` を設定して1行でも該当すればその側としてください。"
  item_answers_differ: "個体「{item}」の行で検査員の判定が異なります。修正するか、`must_catch` を設定して1行でも該当すればその側としてください。"
  blank_answer: "{column} が空欄です。すべてのデータに検査員の判定が必要です。記入するか、`corrections` で除外してください。"
  unknown_answer: "{column} の「{value}」に該当するクラスを1つに特定できません。ラベルか、{classes} のいずれかを記入してください。"
  corrections_header: "{columns} を1つずつ含む見出し行がありません。先頭行に追加してください。"
  correction_action: "action が「{value}」です。exclude（除外）か relabel（修正）を記入するか、action、class、reason をすべて空欄にしてください。"
  correction_blank: "{column} が空欄です。訂正には item と reason が、正解の修正には class も必要です。"
  correction_unmatched: "「{item}」に該当するデータがありません。`item` 列の値、重複のない # 列の値、画像のパスかファイル名を記入してください。"
  correction_ambiguous: "「{item}」には{n}件が該当します。1件だけに該当する名前かパスを記入してください。"
  correction_repeated: "「{item}」は{first}行目ですでに訂正されています。どちらか1行にしてください。"
  all_excluded: 除外の結果、判定できるデータが残りません。除外を減らしてください。
  too_many_corrections: "訂正が上限の{limit}件を超えています。データセット自体を修正して再評価してください。"

finding:
  escapes: "{name}の流出は{total}件中{n}件（{share}）です。"
  reviews: "目視確認に回ったのは{total}件中{n}件（{share}）です。"
