--- The colours of messages, by what they tell.
return {
  harm = "#e8806a",
  quiet = "#9a9082",
  notable = "#ffc86e",
  magic = "#c8a0ff",
  poison = "#8fce5a",
}
