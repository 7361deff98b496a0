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
