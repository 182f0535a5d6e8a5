-- The Global script of a Tabletop Simulator game.
-- Right-click the table to roll an orc. Right-click the orc to attack with it.
local WARBAND = "http://localhost:8000"
local PINS = { level = 0 } -- Keep at least one: an empty table is sent as a list.
local FOES = { "peasant", "guard", "knight" }

-- Not gsub: the game's patterns see only a character's low byte, and so take some letters for punctuation.
local function swapped(text, swaps)
  local characters = {}
  for at = 1, #text do characters[at] = swaps[text:sub(at, at)] or text:sub(at, at) end
  return table.concat(characters)
end

-- Chat and tooltips read [b] and [ff0000] as BBCode.
local function asText(text)
  return swapped(text, { ["["] = "(", ["]"] = ")" })
end

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\" }
for code = 0, 31 do ESCAPES[string.char(code)] = ("\\u%04x"):format(code) end

-- JSON.encode uses those patterns, and turns curly quotes and many letters into "?". So it gets no text.
local function encode(value)
  if type(value) == "string" then return '"' .. swapped(value, ESCAPES) .. '"' end
  if type(value) ~= "table" then return JSON.encode(value) end
  local parts = {}
  for index, item in ipairs(value) do parts[index] = encode(item) end
  if #parts > 0 or next(value) == nil then return "[" .. table.concat(parts, ",") .. "]" end
  for key, item in pairs(value) do parts[#parts + 1] = encode(key) .. ":" .. encode(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function complain(words)
  broadcastToAll(asText(words), { 1, 0.4, 0.4 })
end

-- WebRequest.post would form-encode the body. A 4xx or 5xx does not set is_error.
local function call(path, body, done)
  local headers = { ["Content-Type"] = "application/json" }
  WebRequest.custom(WARBAND .. "/v1/grunt/" .. path, "POST", true, encode(body), headers, function(request)
    if request.is_error then
      return complain("The game could not reach " .. WARBAND .. ": " .. request.error)
    elseif not (request.getResponseHeader("Content-Type") or ""):find("json") then
      return complain(WARBAND .. " answered " .. request.response_code .. ", but not as Warband does.")
    end
    local reply = JSON.decode(request.text)
    if request.response_code ~= 200 then return complain(reply.detail) end
    done(reply)
    printToAll(asText(reply.summary))
  end)
end

-- The memo is saved with the game. It holds the orc, and the foe that it is fighting.
local function keep(tile, reply)
  local orc = reply.orc
  tile.memo = encode({ orc = orc, target = reply.target })
  tile.setName(asText(orc.derived.label))
  tile.setDescription(("Level %d, %d/%d HP, Defense %d, kills %d"):format(
    orc.level, orc.hp, orc.max_hp, orc.derived.defense, orc.kills))
end

local function attack(tile, foe)
  local body = JSON.decode(tile.memo)
  if not body.target or body.target.id ~= foe or body.target.hp == 0 then body.target = foe end
  call("attack", body, function(reply) keep(tile, reply) end)
end

local function rollOrc(_, position)
  call("orc", PINS, function(reply)
    local tile = spawnObject({ type = "Custom_Tile", position = { position.x, position.y + 1, position.z } })
    local image = WARBAND .. "/v1/grunt/portrait.png" .. reply.links.portrait:match("%?.*")
    tile.setCustomObject({ image = image, type = 2, thickness = 0.1 }) -- Type 2 is round.
    tile.addTag("Orc")
    keep(tile, reply)
  end)
end

-- Menus are not saved, so an orc gets its own when it is rolled, copied, drawn from a bag or loaded.
function onObjectSpawn(object)
  if not object.hasTag("Orc") then return end
  object.clearContextMenu()
  for _, foe in ipairs(FOES) do
    object.addContextMenuItem("Attack " .. foe, function() attack(object, foe) end)
  end
end

function onLoad()
  addContextMenuItem("Roll an orc", rollOrc)
  for _, tile in ipairs(getObjectsWithTag("Orc")) do onObjectSpawn(tile) end
end
