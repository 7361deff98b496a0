progress:
  linked: Reading the pictures and tables
errors:
  linked_missing: "The file {path} in the column {column} was not found, and every row must be judged. Restore it, or give the dataset's folder with --images."
  linked_output_missing: "The output {path} in the column {column} is not in the job. Copy the whole job with its subfolders, wait for the copy to end, or evaluate the job again."
  linked_remote: "The file {path} in the column {column} is on the network, where nncreport does not go by itself. Give the dataset's folder with --images."
  linked_ambiguous: "The dataset was found in two places whose files differ: {first} and {second}. Give the right folder with --images."
  linked_is_output: "The file {path} in the column {column} leads to the model's own output, which would be compared with itself. Give the dataset's folder with --images."
  linked_unreadable: "The file {path} in the column {column} cannot be read ({cause}). Close any program that has it open, and check its permissions."
  linked_empty: "The file {path} in the column {column} is empty. Restore it, or evaluate the job again."
  linked_broken: "The file {path} in the column {column} is damaged, cut short, or not PNG, JPEG, BMP, TIFF or CSV. Restore it, or evaluate the job again."
  linked_too_large: "The file {path} in the column {column} is too large. The limits are {pixels} pixels and {size} MB for a picture, and {table} MB for a table. Evaluate on smaller items."
  linked_pages: "The picture {path} in the column {column} has several pages. Save it with only the page that was evaluated."
  linked_transparent: "The picture {path} in the column {column} is of one colour, and is drawn only in its transparency. Save it as white on black, with no transparency."
  linked_not_finite: "The file {path} in the column {column} holds nan or an infinite value. If it is an output, the model has diverged: train it again, perhaps with a lower learning rate. Otherwise correct the dataset."
  linked_not_whole: "The file {path} in the column {column} must hold whole numbers from 0 to 65,535, as a mask does. Check that it is the right column and file."
  linked_not_a_number: "Line {row} of the table {path} in the column {column} holds “{value}”, which is not a number. A table has only numbers, and no header. Restore it, or evaluate the job again."
  linked_ragged: "The lines of the table {path} in the column {column} differ in length: {found} on line {row}, and {expected} on the first. Restore it, or evaluate the job again."
  linked_unlike_first: "The table {path} in the column {column} is {size}, but the first row's is {expected} (width x height). One of them was cut short or edited. Evaluate the job again."
  linked_sizes: "The file {path} in the column {column} is {size}, but {other} is {other_size} (width x height), so they cannot be compared. Use the dataset that was evaluated, at the size of the network's output."
  linked_changed: A file that this row names changed while it was being read. Wait for the evaluation or the copy to end, then run again.
