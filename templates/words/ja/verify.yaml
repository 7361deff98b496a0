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

errors:
  not_a_report: nncreport の結果を読み取れません。`nncreport report` が出力したPDF、HTML、JSONを指定してください。印刷して作り直したPDFには結果が含まれません。
  damaged_result: 報告書内の結果が欠けているか壊れているため、照合できません。別のコピーを使ってください。
  newer_format: "この報告書の形式（{found}）には対応していません。nncreport を更新してください。"
