errors:
  expected_date: "「{value}」は、年から始まる日付として読めません。2027-03-31 の形で書いてください。"
  text_too_long: "{limit}文字を超えているため、ページに収まりません。短くしてください。"
  name_repeated: "「{name}」という名前の基準がすでにあります。基準ごとに別の名前を付けてください。"
  waiver_unmatched: "名前または番号が「{word}」の基準はありません。{hint}"
  waiver_ambiguous: "「{word}」は、ある基準の番号であり、基準{named}の名前でもあります。基準{named}の名前を変えてください。"
  waiver_without_criteria: 合格基準がないため、特別採用の対象がありません。合格基準を書くか、特別採用を削除してください。

notes:
  waiver_expired:
    lead: "期限切れの特別採用が{n}件あります。"
    text: "{waivers}の特別採用は失効しています。"
  waiver_not_needed:
    lead: "不要な特別採用が{n}件あります。"
    text: "{waivers}は、特別採用なしで基準を満たしています。"

waivers:
  by_number: "基準{number}"
  by_name: "「{criterion}」"
  ended: "{waiver}（期限 {until}）"
  listed: "{what}"
  subject: "{what}：{status}。"
  others: "ほかに{n}件のクラスまたは区分でも基準を満たしておらず、それらも対象に含みます。"
  reason: 理由
  condition: "条件{number}"
  conditions: 条件
  no_conditions: 定めなし
  until: 有効期限
  no_end: 定めなし
  uncovered: "特別採用の対象になっていない未達項目：{criteria}"
  asked_for_all: 特別採用の申請がありますが、判定は変わりません。
  asked_for_some: 特別採用の申請は、未達項目の一部のみが対象です。
  title_asked: 特別採用の申請
  title_none: 有効な特別採用なし
  too_long: "理由と条件はこのページに収まりません。署名の前に第{section}章を確認してください。"
  as_above: 上記の特別採用の条件と期限による
  finding: 特別採用は、基準を満たさないままリリースするための申請です。判定は変わらず、署名がなければ認められません。
  standing:
    active: "特別採用{number}：申請中"
    expired: "特別採用{number}：期限切れ"
    not_needed: "特別採用{number}：不要"
  as_of: "報告書を作成した{date}時点の状況です。"

comment:
  own_view: 担当者の見解であり、判定には含まれません
  continued: "全文は第{section}章に記載しています。"
  finding: 担当者の記述をそのまま載せています。内容は検証しておらず、判定には含まれません。

document:
  number: "文書番号 {value}"
  revision: "版 {value}"

sections:
  waivers: 特別採用
  comment: 担当者の所見

criterion:
  why: "根拠：{why}"

record:
  why: "基準{number}の根拠"
