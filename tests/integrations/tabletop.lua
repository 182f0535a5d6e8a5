-- As much of Tabletop Simulator as the script touches. Its Lua is 5.2.
-- Reads { script, objects, clicks } on stdin: loads that saved game, clicks each menu item, and prints the table.
local dkjson = require("dkjson")
local game = dkjson.decode(io.read("*a"))
local objects, chat, alerts, tableMenu, later = {}, {}, {}, {}, {}

-- The game's strings are UTF-16, and its patterns see only the low byte of a character: to them, U+015B is "[".
local gsub = string.gsub
function string.gsub(text, oneCharacter, replacement)
  return gsub(text, "[%z\1-\127\194-\244][\128-\191]*", function(character)
    local low = #character == 1 and character:byte() or character:byte(-2) % 4 * 64 + character:byte(-1) % 64
    if not string.char(low):find(oneCharacter) then return character end
    return type(replacement) == "function" and replacement(character) or replacement
  end)
end

-- With no metatables, as in the game: null is lost, and an empty table is written as [].
JSON = { decode = function(text) return (dkjson.decode(text, 1, nil, nil, nil)) end }

-- The game picks what to escape with this pattern, and reads the code of any wide character as that of "?".
function JSON.encode(value)
  return (dkjson.encode(value):gsub('["\\%z\1-\31]', function(found) return #found == 1 and found or "\\u003f" end))
end

WebRequest = {}
function WebRequest.custom(url, method, download, data, headers, callback)
  assert(download == true and type(data) == "string")
  local body = os.tmpname()
  assert(io.open(body, "w")):write(data):close()
  local curl = "curl -s -X %s -H 'Content-Type: %s' --data-binary @%s -w '\\n%%{http_code} %%{content_type}' '%s'"
  local output = io.popen(curl:format(method, headers["Content-Type"], body, url)):read("*a")
  os.remove(body)
  local text, status, mediaType = output:match("^(.*)\n(%d+) (.*)$")
  local request = { text = text, response_code = tonumber(status), is_error = status == "000" }
  request.error = request.is_error and "Cannot connect to destination host" or nil
  function request.getResponseHeader(name) return ({ ["Content-Type"] = mediaType })[name] end
  table.insert(later, function() callback(request) end)
end

local function place(saved)
  local object = { saved = saved, memo = saved.memo, menu = {} }
  function object.setName(name) saved.name = name end
  function object.setDescription(description) saved.description = description end
  function object.setCustomObject(custom) saved.custom = custom end
  function object.addTag(tag) saved.tag = tag end
  function object.hasTag(tag) return saved.tag == tag end
  function object.clearContextMenu() object.menu = {} end
  function object.addContextMenuItem(label, action) object.menu[label] = action end
  table.insert(objects, object)
  return object
end

function spawnObject(parameters)
  local object = place({ type = parameters.type, position = parameters.position })
  table.insert(later, function() onObjectSpawn(object) end)
  return object
end

function getObjectsWithTag(tag)
  local found = {}
  for _, object in ipairs(objects) do found[#found + 1] = object.hasTag(tag) and object or nil end
  return found
end

function addContextMenuItem(label, action) tableMenu[label] = action end
function printToAll(message) table.insert(chat, message) end
function broadcastToAll(message) table.insert(alerts, message) end

for _, saved in ipairs(game.objects) do place(saved) end
assert(load(game.script))()
onLoad()
for _, label in ipairs(game.clicks) do
  (tableMenu[label] or objects[#objects].menu[label])("White", { x = 3, y = 1, z = -2 })
  while later[1] do table.remove(later, 1)() end
end

local save = {}
for index, object in ipairs(objects) do
  object.saved.memo = object.memo
  save[index] = object.saved
end
print(dkjson.encode({ objects = save, chat = chat, alerts = alerts }))
