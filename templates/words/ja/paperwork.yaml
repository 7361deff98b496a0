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
