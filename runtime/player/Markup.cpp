#include "player/Markup.h"

#include "core/events/Marks.h"
#include "player/Translator.h"

#include <algorithm>
#include <utility>

namespace tsumiki::player {
namespace {

constexpr std::string_view kRubyOpening = "《";
constexpr std::string_view kRubyClosing = "》";
/// `core::kNoMark`, in UTF-8.
constexpr std::string_view kNoMarkBytes = "\u2060";
/// In bytes. What is longer would not fit a line.
constexpr std::size_t kLongestRubyBase = 48;
constexpr std::size_t kLongestReading = 96;

/// 0 for none.
char16_t firstUnitOf(std::string_view text)
{
    return text.empty() ? u'\0' : utf16Of(shortened(text, 1)).front();
}

bool isKanji(char16_t unit)
{
    constexpr std::u16string_view others = u"々〆〇ヶ";
    const bool isOfRarePlanes = unit >= 0xd840 && unit < 0xd8c0;
    return (unit >= 0x3400 && unit < 0xa000) || (unit >= 0xf900 && unit < 0xfb00) || isOfRarePlanes
        || others.find(unit) != std::u16string_view::npos;
}

bool isAllHiragana(std::string_view text)
{
    const std::u16string units = utf16Of(text);
    return std::all_of(units.begin(), units.end(),
                       [](char16_t unit) { return (unit >= u'ぁ' && unit <= u'ゞ') || unit == u'ー'; });
}

/// Where the kanji that `text` ends with begin.
std::size_t startOfLastKanji(std::string_view text)
{
    std::size_t start = text.size();
    for (std::size_t at = text.size(); at-- > 0;) {
        if ((text[at] & 0xc0) == 0x80)
            continue;
        if (!isKanji(firstUnitOf(text.substr(at))))
            break;
        start = at;
    }
    return start;
}

/// Reads a marked text from its start to its end.
class MarkReader {
public:
    explicit MarkReader(std::string_view marked) : m_rest(marked) {}

    TextRuns read()
    {
        while (!m_rest.empty()) {
            if (!readTag() && !readRuby())
                readCharacter();
        }
        endRun();
        return std::move(m_runs);
    }

private:
    bool readTag()
    {
        if (m_rest.front() != '{')
            return false;
        const std::size_t end = m_rest.substr(0, core::kLongestTag).find('}');
        const auto tag = end == std::string_view::npos ? std::nullopt : core::tagOf(utf16Of(m_rest.substr(1, end - 1)));
        if (!tag)
            return false;
        m_rest.remove_prefix(end + 1);
        endRun();
        if (tag->wait) {
            m_run.wait += *tag->wait;
        } else {
            m_run.colour = tag->colour;
            m_run.hasNamedColour = tag->hasNamedColour;
        }
        return true;
    }

    bool readRuby()
    {
        if (!m_rest.starts_with(kRubyOpening))
            return false;
        const std::string_view inside = m_rest.substr(kRubyOpening.size(), kLongestReading + kRubyClosing.size());
        const std::string_view reading = inside.substr(0, inside.find(kRubyClosing));
        const bool isClosed = reading.size() < inside.size()
            && !m_rest.substr(kRubyOpening.size() + reading.size() + kRubyClosing.size()).starts_with(kNoMarkBytes);
        if (!isClosed || reading.empty() || reading.starts_with(kNoMarkBytes)
            || reading.find('\n') != std::string_view::npos)
            return false;
        // With no bar, only hiragana is a reading: 魔法《ファイア》 has always been a way to quote a name.
        const std::size_t size = m_run.text.size();
        const std::size_t start = m_barEnd > 0 ? m_barEnd
            : isAllHiragana(reading)           ? startOfLastKanji(m_run.text)
                                               : size;
        if (start == size || size - start > kLongestRubyBase)
            return false;

        std::string base = m_run.text.substr(start);
        m_run.text.resize(m_barEnd > 0 ? m_barStart : start);
        endRun();
        m_run.text = std::move(base);
        m_run.ruby = reading;
        endRun();
        m_rest.remove_prefix(kRubyOpening.size() + reading.size() + kRubyClosing.size());
        return true;
    }

    void readCharacter()
    {
        const std::string character = shortened(m_rest, 1);
        m_rest.remove_prefix(character.size());
        const bool isPlain = m_rest.starts_with(kNoMarkBytes) && core::isSignOfMark(firstUnitOf(character));
        if (isPlain)
            m_rest.remove_prefix(kNoMarkBytes.size());
        if (character == "\n")
            m_barEnd = 0;
        // As on the sites for novels, ｜《 is a bracket that begins no ruby.
        if (!isPlain && character == "｜" && m_rest.starts_with(kRubyOpening)
            && !m_rest.substr(kRubyOpening.size()).starts_with(kNoMarkBytes)) {
            m_run.text += kRubyOpening;
            m_rest.remove_prefix(kRubyOpening.size());
            return;
        }
        if (!isPlain && (character == "｜" || character == "|")) {
            m_barStart = m_run.text.size();
            m_barEnd = m_barStart + character.size();
        }
        m_run.text += character;
    }

    /// The next has the same colour. One that is empty passes on its wait.
    void endRun()
    {
        m_barEnd = 0;
        if (!m_run.text.empty())
            m_runs.push_back(std::exchange(m_run, {.colour = m_run.colour, .hasNamedColour = m_run.hasNamedColour}));
    }

    std::string_view m_rest;
    TextRuns m_runs;
    TextRun m_run;
    /// In that run, the last bar that could begin a ruby's base. With none, its end is 0.
    std::size_t m_barStart = 0;
    std::size_t m_barEnd = 0;
};

} // namespace

TextRuns runsOf(std::string_view marked)
{
    return MarkReader(marked).read();
}

std::string plainTextOf(const TextRuns& runs)
{
    std::string text;
    for (const TextRun& run : runs)
        text += run.text;
    return text;
}

TextRuns runsBetween(const TextRuns& runs, std::size_t start, std::size_t end)
{
    TextRuns between;
    std::size_t at = 0;
    for (const TextRun& run : runs) {
        const std::size_t first = std::max(at, start);
        const std::size_t last = std::min(at + run.text.size(), end);
        if (first < last)
            between.push_back({run.text.substr(first - at, last - first), run.ruby, run.colour, run.hasNamedColour,
                               first == at ? run.wait : 0});
        at += run.text.size();
    }
    return between;
}

bool hasRuby(const TextRuns& runs)
{
    return std::any_of(runs.begin(), runs.end(), [](const TextRun& run) { return !run.ruby.empty(); });
}

} // namespace tsumiki::player
