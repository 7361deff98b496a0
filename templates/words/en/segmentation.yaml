metrics:
  regions_found:
    plain: True regions found
    short: Regions found
    term: Region recall
    meaning: A true region is a connected patch of the truth, corners included. It is found when a mark overlaps it by at least one pixel; a mark elsewhere is no find.
  iou:
    plain: "Overlap of marks and truth for {name}"
    average: Overlap, averaged over the classes with the background
    short: Overlap
    term: IoU, pooled over all pixels
    side: IoU, pooled over all pixels
    meaning: Of the pixels that are true or marked, the share that is both. 100% is a perfect fit.
  dice:
    plain: "Match of marks and truth for {name}"
    average: Match, averaged over the classes with the background
    term: Dice, pooled over all pixels
    side: Dice, pooled over all pixels
    meaning: Twice the pixels that are both true and marked, over the true and the marked pixels together. It is never below IoU.

masks:
  regions: "The model found {found} of {total} true regions and missed {n} ({share})."
  no_regions: The test has no true region to find.
  clean: "{n} of {total} clean pictures got a mark."
  no_clean: No clean picture was tested.
  overlap: "Marks and truth overlap by {value} (IoU, pooled over all pixels)."
  mean_overlap: "Marks and truth overlap by {value} on average over the classes, background included (pooled IoU)."
  weakest: "The weakest is {name}, at {value}."
  overall: "In the whole test: {finding}"
  worst: "Given the number tested, the true share of regions missed could be as high as {rate}."
  no_range: No range can be given, since pixels are not independent items.
  fact: "Each item is a picture. True regions to find: {regions}, in {pictures} of the pictures"
  counts_pictures: Counts pictures, wherever the mark is.
  panels_title: Regions and clean pictures
  pooled_title: Pixels, pooled over all pictures
  weakest_title: "Pixels of the weakest {n} of {total} classes, pooled over all pictures"
  weakest_only: "Only the weakest {n} classes are shown. The workbook and the JSON result have them all."
  pooled_key: The pixels of all pictures are added up first, so large regions weigh more. A picture with neither truth nor mark adds nothing to a marked class, and 0 out of 0 is a dash.
  pictures_title: Whole pictures
  pictures_key: These count pictures, not regions. One marked pixel anywhere flags a picture, even in the wrong place.
  own_class: Only a mark of the region's own class counts.
  coding:
    grey: In the masks, a pixel is true from the value 128 up.
    ones: No mask holds more than 1, so a pixel is true where it is 1.
    value: "In the masks, a pixel is true where its value is {value}."
    numbers: "The masks were read as class numbers, and values from {n} up were ignored."
  head:
    regions_found: Regions found
    clean_marked: Clean pictures marked
    iou: Overlap (IoU)
    dice: Match (Dice)
    own_iou: IoU
    shared: True and marked
    missed: True, not marked
    extra: Wrongly marked
    union: True or marked
    regions: True regions
    pictures: Pictures
    cut: Threshold
  panel:
    regions:
      lead: "{n} missed"
      rest: {one: "of 1 true region; {right} found", other: "among {n} true regions; {right} found"}
      caption: "Coloured: no mark overlaps it."
      scale: {one: One square is one region., other: "One square is up to {n} regions."}
    clean:
      lead: "{n} wrongly marked"
      rest: {one: of 1 clean picture, other: "among {n} clean pictures"}
      caption: "Coloured: it got a mark."
      scale: {one: One square is one picture., other: "One square is up to {n} pictures."}
  rule:
    cut: "mark a pixel as {name} from a score of {value}"
    highest: give each pixel the class with the highest score
    area: "{rule}, and drop marks of fewer than {area} pixels"
  price:
    clean: "Clean pictures with a mark would rise from {before} to {after} of {total}."
    missed: "Missed regions would rise from {before} to {after} of {total}."
    extra: "Wrongly marked pixels would rise from {before} to {after}."
  effect: "{found} of {regions} regions found and {marked} of {clean} clean pictures marked"
  cut_passes: "Marking from a score of {value} meets the criteria, with {effect}. It must be confirmed on new pictures."
  only_everything: The only thresholds that meet the criteria would mark every clean picture or most of the background.
  none_tried: None of the other thresholds that were tried meets all the criteria.
  cuts_passing: "Of the 255 possible thresholds, {n} would meet the criteria on these pictures."
  cuts_trade: A lower threshold finds more regions, and marks more that is clean.
  paste: "To judge at that threshold, put this line in the config:"
  levels: NNC stores each score times 255, rounded down, so thresholds that are less than 1/255 apart may mark the same pixels.
  some_cuts: With min_area, each threshold needs the pictures to be measured again, so only those listed were tried.
  today: now
  advised: advised
  chart_alt: "{what}, at each threshold from 0 to 1"
  items: The pictures that went wrong
  order: Missed regions come first, then clean pictures with a mark, then those where only some pixels are wrong.
  more: "These are {n} of {total}; --format csv lists them all."
  more_slices: {one: One more is in the workbook and the JSON result., other: "{n} more are in the workbook and the JSON result."}
  with_miss: {one: 1 picture has a missed region., other: "{n} pictures have a missed region."}
  wrong_pixels: "Some pixels are wrong in {n} of {total} pictures."
  kind: {misplaced: "Missed, and marked elsewhere", misclassed: Wrong class or place, missed: Missed, false_mark: Clean but marked, pixels: Some pixels wrong}
  key:
    title: "Key: the outline is the truth, and the hatching is the model's mark. Four ticks point at a tiny mark."
    missed: "Outline only: missed"
    extra: "Hatched: false mark"
    found: "Both: found"
    other_class: "Crossed: wrong class"
  frame: {picture: Picture, overlay: Truth and mark}
  card: "Regions found: {found} of {regions}; IoU {iou}"
  largest: {truth: "Main truth: {name}", mark: "Main mark: {name}"}
  card_clean: "Pixels marked: {n}"
  baseline:
    regions: "The baseline {job} missed {before} of these regions, and this model {n}."
    clean: "Clean pictures with a mark were {before} with the baseline, and are {n} now."
    iou: "The pooled IoU is {before} for the baseline {job}, and {after} for this model."
  compared: "{job} misses {missed} of the regions and marks {marked} of the clean pictures."
  compared_pixels: "{job} gets {n} of the pixels wrong."
  plane: {title: Missed regions against clean pictures marked, x: Clean pictures marked, y: Regions missed}
  sheets: {pixels: Pixels}
  plan:
    regions: True regions
    pictures: Pictures
    spread: Regions in one picture tend to be found or missed together, so take them from as many separate pictures as you can.
  init:
    sides: "To count pictures as well, name the classes that must not slip through and remove the # from these two lines."
    threshold: A pixel is marked from this score up.
    truth_value: If the masks hold several class numbers, give the one that the model is to mark.
    min_area: Marks of fewer pixels than this are dropped. True regions count however small they are.
    extras: "Optional: results by a column, and the released model."

reasons:
  no_pictures: It needs the model's pictures, and the source has only NNC's overlap and union columns.

next:
  limit_marks: before any release, set a limit on false marks and have the model judged again.
  limit_regions: before any release, set a limit on the regions missed and have the model judged again.
  check_masks: before any release, have the engineer confirm that the truth masks were read as they are meant.
  get_pictures: have the engineer make the report from the job's folder, with the pictures that the model drew.
  decide_on_pixels: decide below whether to release, bearing in mind that only pixels were counted.

notes:
  marks_unlimited:
    lead: No criterion limits false marks.
    text: A model that marked every pixel would not fail these criteria.
  marks_sprawl:
    lead: "The marks are far larger than the truth: {times} times its area or more."
    text: So wide a mark finds a region without showing where it is, and no criterion limits the overlap.
  regions_unguarded:
    lead: "No criterion limits the regions missed: {n} of {total}."
    text: A picture counts as caught even when its mark is in the wrong place.
  marks_misplaced:
    lead: {one: 1 picture counts as caught though its marks miss every true region., other: "{n} pictures count as caught though their marks miss every true region."}
    text: Go by the regions found.
  regions_share_pictures:
    lead: "The {n} regions lie in only {pictures} of the pictures."
    text: Regions in one picture are not independent, so the confidence is overstated.
  never_marked:
    lead: "The model marked no pixel as {names}."
    text: It never shows where that is.
  masks_faint:
    lead: {one: 1 truth mask is so faint that it counts as empty., other: "{n} truth masks are so faint that they count as empty."}
    text: A pixel is true from 128 up, so whatever is drawn there is not counted as missed.
  masks_ones_and_white:
    lead: The truth masks hold only 0, 1 and 255, and 1 was read as background.
    text: "If 1 is the class and 255 is to be ignored, the config needs `truth_value: 1`."
  mask_values_ignored:
    lead: "The truth masks hold values that are no class: {values}."
    text: "The classes run from 0 to {highest}, so those pixels were not judged."
  pixels_ignored:
    lead: {one: 1 pixel was ignored., other: "{n} pixels were ignored."}
    text: The masks give them no class, so they count neither for nor against the model.
  pixels_only:
    lead: Only NNC's own pixel counts were available.
    text: They do not show how many regions were found, or how many clean pictures got a mark.

errors:
  not_masks: "Segmentation needs one truth picture with an output picture, such as y and y', or the columns overlap and union, and this has neither. A mask for each label cannot be judged, nor can object detection, since NNC's result does not keep the boxes."
  channels_unfit: "The columns that go with {column} must be numbered from 0 with no gap or repeat, up to {limit} at most. Give the file as NNC wrote it."
  channels_differ: "{path} in the column {column} has another number of channels than expected. Evaluate the job again."
  not_eight_bit: "{path} in the column {column} has 16 bits to a pixel. Masks and outputs must have 8."
  mask_in_colour: "The mask {path} in the column {column} is in colour, so its classes are not known. Save the masks in grey, or as palette pictures of class numbers."
  counts_unpaired: "The columns overlap ({overlap}) and union ({union}) do not pair up. Give the file as NNC wrote it."
  counts_unfit: "overlap is {overlap} and union is {union}. Both must be whole numbers of pixels, and overlap cannot be the larger. Check the network's outputs."
  truth_value_needed: "The masks hold the values {values}, which look like class numbers, but the model marks one class. Add the number that it is to mark, such as `truth_value: 15`."
  truth_value_absent: "truth_value is {value}, but no mask holds that. They hold {values}."
  no_class_numbers: "The masks hold the values {values}, so everything but the background would be ignored. Save them with class numbers from 0 to {highest}."
  pictures_need_sides: "{name} counts pictures, which needs sides. Add a line such as `negative: CLASS NAME`, or use regions_found, iou or dice."
  background_to_catch: "{name} is label 0, the background, which nearly every picture has. The side to catch must be the one with label 1."
  needs_two_classes: "{name} is for two classes, and this job has {n}, where each pixel gets the class with the highest score. Remove it."

instead:
  regions:
    count:
      of: "{count} of {total}"
    reason:
      allowed: "The criteria allow at most {n} of these {total} to be missed."
      none_allowed: The criteria allow none to be missed.
      none_provable: Even with no miss, so few regions could not meet the criteria.
    wanted:
      likely: "Plan on {likely} regions in all, which is what it would likely take at the rate seen."
      least: "{more} more ({needed} in all) are enough only if no further region is missed."
      row: "Too few tested: it would likely take {likely} regions."
