-- Sends the requests of a file in turn (method, URL and body, between tabs), each with a seed never used before.
local requests, sent, run = {}, 0, nil

local function halves(text)
  local before, after = text:match("^(.-)NEWSEED(.*)$")
  return before or text, after
end

function init(args)
  run = args[2]
  for line in io.lines(args[1]) do
    local method, url, body = line:match("^(%u+)\t([^\t]+)\t(.*)$")
    table.insert(requests, { method = method, url = { halves(url) }, body = { halves(body) } })
  end
end

function request()
  sent = sent + 1
  local next = requests[sent % #requests + 1]
  local body = table.concat(next.body, run .. sent)
  return wrk.format(next.method, table.concat(next.url, run .. sent), {}, body ~= "" and body or nil)
end

function done(summary, latency)
  local errors = summary.errors
  print(("RESULT %d %d %d %d %d"):format(summary.requests, summary.duration, latency:percentile(50),
    latency:percentile(99), errors.status + errors.timeout + errors.connect + errors.write))
end
