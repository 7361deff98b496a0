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
  listed: "“{what}”"
  subject: "{what}: {status}."
  others: {one: "It is not met in one more class or slice, which the waiver also covers.", other: "It is not met in {n} more classes or slices, which the waiver also covers."}
  reason: Reason
  condition: "Condition {number}"
  conditions: Conditions
  no_conditions: none are set
  until: Valid until
  no_end: no end date is set
  uncovered: "No waiver covers {criteria}."
  asked_for_all: A waiver is requested. It does not change the verdict.
  asked_for_some: A waiver is requested for only part of what is not met.
  title_asked: Waiver requested
  title_none: No waiver applies
  too_long: "The reasons and conditions do not fit on this page. Read section {section} before you sign."
  as_above: the terms of the waiver above
  finding: A waiver asks for a release despite a criterion that is not met. It does not change the verdict, and only a signature grants it.
  standing:
    active: "Waiver {number}: requested"
    expired: "Waiver {number}: expired"
    not_needed: "Waiver {number}: not needed"
  as_of: "This is how the waivers stood on {date}, when the report was made."

comment:
  own_view: Their own view, not part of the verdict
  continued: "The whole comment is in section {section}."
  finding: These are the engineer's own words. They were not checked, and are not part of the verdict.

document:
  number: "Document {value}"
  revision: "Revision {value}"

sections:
  waivers: Waivers
  comment: "The engineer's comment"

criterion:
  why: "Why: {why}"

record:
  why: "Why criterion {number} was set"
