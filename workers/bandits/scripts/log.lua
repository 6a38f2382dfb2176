-- The log of a bandit's pulls. They are numbered from 0 and have one size, so a pull is found by
-- its number. The random tag in its id tells it from a pull that once had the same number.

local PULL_HEAD, PULL_TAIL = '<c6HI6', '<Bd' -- tag, slot, time; state, reward
local PULL = PULL_HEAD .. PULL_TAIL
local TAG_SIZE, HEAD_SIZE, PULL_SIZE = 6, struct.size(PULL_HEAD), struct.size(PULL)
local SILENT, ON_TIME, AFTER_TIMEOUT = 0, 1, 2

local CHUNK = 2800 -- pulls in one key: just under 64 kB
local PAGE = 40 -- pulls fetched at once, since most reading is in order; divides CHUNK
local MOST_SCANNED = 10000 -- by one cursor in one script: a few milliseconds

local function chunk_key(bandit, number)
  local chunk = math.floor(number / CHUNK)
  bandit.chunks[chunk] = bandit.chunks[chunk] or part_key(bandit.ref, 'log-' .. chunk)
  return bandit.chunks[chunk]
end

-- Returns its tag, slot, time, state and reward.
local function read_pull(bandit, number)
  local first = number - number % PAGE
  if bandit.page_first ~= first then
    local offset = first % CHUNK * PULL_SIZE
    local last = offset + PAGE * PULL_SIZE - 1
    bandit.page = redis.call('GETRANGE', chunk_key(bandit, number), offset, last)
    bandit.page_first = first
  end
  return struct.unpack(PULL, bandit.page, (number - first) * PULL_SIZE + 1)
end

local function write_log(bandit, number, offset, bytes)
  redis.call('SETRANGE', chunk_key(bandit, number), number % CHUNK * PULL_SIZE + offset, bytes)
  bandit.page_first = nil
end

local function write_reward(bandit, number, state, reward)
  write_log(bandit, number, HEAD_SIZE, struct.pack(PULL_TAIL, state, reward))
end

local function append_pulls(bandit, tags, slots)
  local run = {}
  for at, slot in ipairs(slots) do
    local tag = tags:sub((at - 1) * TAG_SIZE + 1, at * TAG_SIZE)
    run[#run + 1] = struct.pack(PULL, tag, slot, now, SILENT, 0)
    if at == #slots or (bandit.pulls + #run) % CHUNK == 0 then
      -- A string that grows wastes up to half its memory, so a busy bandit's chunks start whole.
      if bandit.pulls >= CHUNK and bandit.pulls % CHUNK == 0 then
        write_log(bandit, bandit.pulls + CHUNK - 1, PULL_SIZE - 1, '\0')
      end
      write_log(bandit, bandit.pulls, 0, table.concat(run))
      bandit.pulls, run = bandit.pulls + #run, {}
    end
  end
end

-- Move a cursor towards `stop`, over pulls made by `latest`, and count the silent ones that it
-- passes. Returns whether it has gone as far as it should.
local function advance(bandit, cursor, column, stop, latest)
  for number = bandit[cursor], math.min(stop, bandit[cursor] + MOST_SCANNED) - 1 do
    local _, slot, time, state = read_pull(bandit, number)
    if time > latest then
      return true
    end
    if state == SILENT then
      count(bandit, slot, column, 1)
    end
    bandit[cursor] = number + 1
  end
  return bandit[cursor] >= stop
end

-- Count the pulls that have timed out, or been overtaken by a later one's reward, and save.
-- Returns whether none is left to count.
local function settle(bandit)
  local latest = now - bandit.timeout
  local all_timed_out = advance(bandit, 'timed_out_to', TIMED_OUT, bandit.pulls, latest)
  bandit.overtaken_to = math.max(bandit.overtaken_to, bandit.timed_out_to)
  local all_overdue = advance(bandit, 'overdue_to', OVERDUE, bandit.overtaken_to, math.huge)
  save(bandit)
  return all_timed_out and all_overdue
end

-- Drop each chunk whose pulls have all timed out and were made by `latest`.
local function forget_pulls(bandit, latest)
  while bandit.kept_from < bandit.pulls do
    local stop = math.min(bandit.kept_from - bandit.kept_from % CHUNK + CHUNK, bandit.pulls)
    if stop > bandit.timed_out_to or select(3, read_pull(bandit, stop - 1)) > latest then
      return
    end
    redis.call('DEL', chunk_key(bandit, bandit.kept_from))
    bandit.kept_from = stop
  end
end
