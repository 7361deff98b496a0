errors:
  item_not_an_id: "The cell of {column} holds “{value}”, which names no one item, so different items would count as one. Write each item's own id. Excel shortens a long number so unless its column is text."
  item_is_inspector: "`item` and `inspector` both name {column}. Give `item` the column that tells the items apart."
