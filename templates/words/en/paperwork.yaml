errors:
  expected_date: "\"{value}\" is not a date with its year first. Write it as 2027-03-31."
  text_too_long: "This text is longer than {limit} characters, which is all that a page has room for. Shorten it."
  name_repeated: "An earlier criterion is also named \"{name}\". Give each its own name."
  waiver_unmatched: "No criterion has the name or number \"{word}\". {hint}"
  waiver_ambiguous: "\"{word}\" is the number of one criterion and the name of criterion {named}. Give that one another name."
  waiver_without_criteria: There are no criteria, so there is nothing to waive. Add the criteria, or remove the waiver.

notes:
  waiver_expired:
    lead: {one: A waiver has expired., other: "{n} waivers have expired."}
    text: "No longer in force: the waiver for {waivers}."
  waiver_not_needed:
    lead: {one: A waiver is not needed., other: "{n} waivers are not needed."}
    text: "Met without a waiver: {waivers}."

waivers:
  by_number: "criterion {number}"
  by_name: "\"{criterion}\""
  ended: "{waiver} (until {until})"
