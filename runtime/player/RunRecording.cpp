#include "player/RunRecording.h"

#include "player/Base64.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

/// Of the headers and the packed input. The file is then well within what a replay may be.
constexpr std::size_t kMostRunBytes = std::size_t{16} << 20;

/// A look at nothing only takes a ray back.
bool isOfPointer(const core::InputChange& change)
{
    const auto* look = std::get_if<core::PartialLook>(&change);
    return std::holds_alternative<core::Pointer>(change) || std::holds_alternative<core::Ray>(change)
        || (look && *look == core::PartialLook{});
}

} // namespace

void RunRecording::beginMatch(const Json& header, bool keepsPointer)
{
    if (!m_matches.empty() && m_matches.back().ticks == 0)
        m_matches.pop_back();
    m_matches.push_back({.header = printed(header)});
    m_askedTicks = 0;
    m_keepsPointer = keepsPointer;
    m_isRecording = true;
    makeRoom(0, 0);
}

void RunRecording::noteInput(const core::InputEvents& input, int ticks)
{
    if (!makeRoom(ticks, static_cast<int>(input.size())))
        return;
    m_askedTicks = ticks;
    for (const core::InputEvent& event : input) {
        if (m_keepsPointer || !isOfPointer(event.change))
            m_matches.back().input.add(event);
    }
}

void RunRecording::noteTicks(int ticks)
{
    if (makeRoom(ticks, 0))
        m_matches.back().ticks = std::max(ticks, m_matches.back().ticks);
}

void RunRecording::noteFault()
{
    noteTicks(std::max(m_askedTicks, 1));
}

int RunRecording::ticks() const
{
    int all = 0;
    for (const Match& match : m_matches)
        all += match.ticks;
    return all;
}

std::string RunRecording::text(const Description& game, const std::string& note) const
{
    std::string lines;
    for (const Match& match : m_matches) {
        const core::Bytes& input = match.input.bytes();
        Json line = parsed(match.header);
        line["ticks"] = match.ticks;
        line["input"] = base64Of(std::string(input.begin(), input.end()));
        lines += printed(line) + '\n';
    }
    Json heading = Json::object();
    heading["run"] = 1;
    heading["title"] = game.title;
    heading["note"] = note;
    heading["game"] = game.id;
    heading["export"] = game.exportId;
    heading["matches"] = m_matches.size();
    return printed(heading) + '\n' + lines;
}

bool RunRecording::makeRoom(int ticks, int events)
{
    const auto fits = [&] {
        std::size_t bytes = 0;
        int allEvents = events;
        for (const Match& match : m_matches) {
            bytes += match.header.size() + match.input.bytes().size();
            allEvents += match.input.count();
        }
        return std::ssize(m_matches) <= core::kMaxRunMatches && bytes <= kMostRunBytes
            && allEvents <= core::kMaxRunEvents
            && ticks <= core::kMaxRunTicks - (this->ticks() - m_matches.back().ticks);
    };
    while (m_isRecording && !fits()) {
        m_isPartial = true;
        m_isRecording = m_matches.size() > 1;
        if (m_isRecording)
            m_matches.erase(m_matches.begin());
    }
    return m_isRecording;
}

} // namespace tsumiki::player
