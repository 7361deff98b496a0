threshold:
  what_score: "Each item has a score, and the higher it is, the more the item looks {name}. The threshold is the score from which an item is judged so. Moving it trades one kind of mistake for the other, with no new training."

engineers:
  own_units_axis: Score (the last bar includes all higher scores)
