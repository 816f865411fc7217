local news = require("rules.news")
local support = require("tests.support")

test("only the empire that is told hears its news", function()
  local _, scene = support.begin()
  news.tell(2, "A comet!", "bad")
  assert(scene:heard("bad", 2) and not scene:heard("bad", 1) and not scene:heard("bad", 3))
end)
