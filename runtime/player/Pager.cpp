#include "player/Pager.h"

#include "core/base/Units.h"
#include "core/events/Events.h"
#include "player/Translator.h"
#include "player/screens/Theme.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tsumiki::player {
namespace {

/// By `MessageSpeed`, but for the last. Three bytes are one Japanese character, or three English ones.
constexpr std::array<std::int64_t, 3> kBytesATick{1, 3, 9};
/// A reading's height, and the width of each of its characters, as a share of the text's.
constexpr double kRubyScale = 0.5;

/// The room for text on a page. It is only reckoned, since each window has its own fonts, and the box grows to fit.
struct PageRoom {
    /// In ems, each of which holds one Japanese character.
    double width = 0;
    int lines = 0;
    LetterSizes letters = LetterSizes();
};

/// It takes about a third of the view's height.
PageRoom pageRoomIn(double viewWidth, double viewHeight, bool hasFace, bool hasReadings, const LetterSizes& letters)
{
    const double line = letters.line + (hasReadings ? kRubyScale : 0);
    const MessageRoom room = messageRoomIn({viewWidth, viewHeight}, hasFace);
    return {.width = std::max(room.width / room.fontSize, 8.0),
            .lines
            = static_cast<int>(std::clamp(viewHeight / 3 / (line * room.fontSize), hasReadings ? 3.0 : 4.0, 8.0)),
            .letters = letters};
}

bool continuesCharacter(char byte)
{
    return (byte & 0xc0) == 0x80;
}

std::string_view characterAt(std::string_view text, std::size_t at)
{
    std::size_t end = at + 1;
    while (end < text.size() && continuesCharacter(text[end]))
        ++end;
    return text.substr(at, end - at);
}

/// Vietnamese, Thai and the scripts of India take three bytes too, but come before this in Unicode, and are narrow.
bool isWide(std::string_view character)
{
    return character >= "\u2000";
}

/// Korean has spaces between its words, and its lines break there.
bool breaksAnywhere(std::string_view character)
{
    return isWide(character) && (character < "가" || character >= "\ud7b0");
}

bool isOneOf(std::string_view character, std::string_view characters)
{
    return !character.empty() && characters.find(character) != std::string_view::npos;
}

bool canBreakBetween(std::string_view before, std::string_view after)
{
    // Closing marks, small kana, and what joins or modifies a character.
    constexpr std::string_view startsNoLine
        = " \n.,!?’”…、。，．：；！？）］」』》〉】〕ーっゃゅょッャュョ\u200d\ufe0f\u3099\u309a";
    constexpr std::string_view endsNoLine = "‘’“（［「『《〈【〔\u200d";
    if (isOneOf(before, " \n"))
        return !isOneOf(after, " \n");
    return (breaksAnywhere(before) || breaksAnywhere(after)) && !isOneOf(after, startsNoLine)
        && !isOneOf(before, endsNoLine);
}

/// What is never split: a character, or all that a reading stands over.
struct PageAtom {
    std::size_t at = 0;
    std::string_view text = {};
    double width = 0;
};

double emsOf(std::string_view text, const LetterSizes& letters)
{
    double width = 0;
    for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size())
        width += isWide(characterAt(text, at)) ? letters.wide : letters.narrow;
    return width;
}

std::vector<PageAtom> atomsOf(const TextRuns& runs, const LetterSizes& letters)
{
    std::vector<PageAtom> atoms;
    std::size_t start = 0;
    for (const TextRun& run : runs) {
        for (std::size_t at = 0; at < run.text.size(); at += atoms.back().text.size()) {
            const std::string_view text = run.ruby.empty() ? characterAt(run.text, at) : std::string_view(run.text);
            atoms.push_back({start + at, text, std::max(emsOf(text, letters), kRubyScale * emsOf(run.ruby, letters))});
        }
        start += run.text.size();
    }
    return atoms;
}

/// The atom that begins the page after the one at `start`. That is after a sentence, if one ends in the page's second
/// half.
std::size_t nextPageStart(const std::vector<PageAtom>& atoms, std::size_t start, PageRoom room)
{
    std::size_t lastBreak = start;
    std::size_t lastSentence = start;
    bool hasSentenceEnded = false;
    int line = 0;
    double lineWidth = 0;
    double wordWidth = 0;
    std::string_view previous;
    for (std::size_t at = start; at < atoms.size(); ++at) {
        const std::string_view character = atoms[at].text;
        if (canBreakBetween(std::exchange(previous, character), character)) {
            lastBreak = at;
            wordWidth = 0;
            if (std::exchange(hasSentenceEnded, false) && 2 * line >= room.lines)
                lastSentence = at;
        }
        hasSentenceEnded = hasSentenceEnded || isOneOf(character, "\n.!?。！？");

        const double width = atoms[at].width;
        lineWidth += width;
        wordWidth += width;
        if (character == "\n") {
            ++line;
            lineWidth = 0;
        } else if (character != " " && lineWidth > room.width) {
            ++line;
            lineWidth = wordWidth = wordWidth > room.width ? width : wordWidth;
        }
        if (line >= room.lines && at > start && !isOneOf(character, " \n"))
            return lastSentence > start ? lastSentence : lastBreak > start ? lastBreak : at;
    }
    return atoms.size();
}

std::vector<std::size_t> pageStartsOf(const TextRuns& runs, PageRoom room)
{
    const std::vector<PageAtom> atoms = atomsOf(runs, room.letters);
    std::vector<std::size_t> starts{0};
    for (std::size_t at = nextPageStart(atoms, 0, room); at < atoms.size(); at = nextPageStart(atoms, at, room))
        starts.push_back(atoms[at].at);
    return starts;
}

} // namespace

void Pager::setViewSize(double width, double height)
{
    m_width = width;
    m_height = height;
    m_needsLayout = true;
}

void Pager::setLetterSizes(const LetterSizes& letters)
{
    m_letters = letters;
    m_needsLayout = true;
}

bool Pager::follow(const EventOverlay& eventOverlay, int step)
{
    const std::optional<Speech> before = std::exchange(m_speech, eventOverlay.speech);
    m_colours = eventOverlay.colours;
    if (!m_speech) {
        m_pageStarts.clear();
        return false;
    }
    const int openedAt = std::max(step, 0) - std::max(m_speech->age, 0);
    const bool isAnother = std::exchange(m_openedAt, openedAt) != openedAt || !before;
    if (!isAnother && !m_needsLayout && before && before->text == m_speech->text)
        return false;
    m_runs = runsOf(m_speech->text);
    const std::size_t earlierSize = std::exchange(m_text, plainTextOf(m_runs)).size();
    // The window, the language or the names of keys may change in the middle of a message. The reader keeps their
    // place.
    std::uint64_t place = 0;
    if (isAnother) {
        m_turnedAt = 0;
        m_isTypedOut = false;
    } else {
        place = std::uint64_t{m_pageStarts[m_page]} * m_text.size() / std::max<std::size_t>(earlierSize, 1);
    }
    m_needsLayout = false;
    m_pageStarts
        = pageStartsOf(m_runs, pageRoomIn(m_width, m_height, !m_speech->face.empty(), hasRuby(m_runs), m_letters));
    m_page = std::upper_bound(m_pageStarts.begin(), m_pageStarts.end(), place) - m_pageStarts.begin() - 1;
    return isAnother;
}

std::optional<MessageBox> Pager::box(bool isTypedOut) const
{
    if (!m_speech)
        return std::nullopt;
    constexpr std::size_t longestName = 200;
    const std::string_view text = pageText();
    const std::size_t typed = isTypedOut ? text.size() : typedBytes();
    MessageBox box{.name = shortened(m_speech->name, longestName),
                   .face = m_speech->face,
                   .typed = std::string(text.substr(0, typed)),
                   .untyped = std::string(text.substr(typed)),
                   .runs = pageRuns(),
                   .chosen = m_speech->chosen,
                   .colours = m_colours};
    const std::size_t count = hasMorePages() ? 0 : std::min<std::size_t>(m_speech->choices.size(), core::kMaxChoices);
    for (std::size_t at = 0; at < count; ++at)
        box.choices.push_back(m_speech->choices[at]);
    return box;
}

bool Pager::readOn()
{
    if (!m_speech)
        return false;
    if (typedBytes() < pageText().size()) {
        m_isTypedOut = true;
        return true;
    }
    if (!hasMorePages())
        return false;
    ++m_page;
    m_turnedAt = std::max(m_speech->age, 0);
    m_isTypedOut = false;
    return true;
}

void Pager::turnWhenRead()
{
    // However quickly it was typed, it takes as long to read.
    const int ticks = ticksOnPage() - core::kTicksPerSecond;
    if (ticks > std::ssize(pageText()) / kBytesATick[1] && bytesTypedIn(ticks) == pageText().size())
        readOn();
}

int Pager::ticksOnPage() const
{
    return m_speech ? std::max(m_speech->age, m_turnedAt) - m_turnedAt : 0;
}

std::string_view Pager::pageText() const
{
    if (!m_speech)
        return {};
    const std::string_view text = m_text;
    const std::size_t start = m_pageStarts[m_page];
    const std::string_view page = text.substr(start, hasMorePages() ? m_pageStarts[m_page + 1] - start : text.size());
    return page.substr(0, page.find_last_not_of(" \n") + 1);
}

TextRuns Pager::pageRuns() const
{
    return m_speech ? runsBetween(m_runs, m_pageStarts[m_page], m_pageStarts[m_page] + pageText().size()) : TextRuns();
}

std::size_t Pager::bytesTypedIn(int ticks) const
{
    const std::string_view text = pageText();
    if (m_speed == MessageSpeed::Instant)
        return text.size();
    const std::int64_t rate = kBytesATick[static_cast<std::size_t>(m_speed)];
    std::int64_t left = rate * (std::int64_t{ticks} + 1);
    std::size_t typed = 0;
    for (const TextRun& run : pageRuns()) {
        left -= rate * run.wait;
        if (left <= 0)
            break;
        typed += run.ruby.empty() ? static_cast<std::size_t>(std::min<std::int64_t>(left, std::ssize(run.text)))
                                  : run.text.size();
        left -= std::ssize(run.text);
    }
    while (typed < text.size() && continuesCharacter(text[typed]))
        ++typed;
    return typed;
}

std::size_t Pager::typedBytes() const
{
    return m_isTypedOut ? pageText().size() : bytesTypedIn(ticksOnPage());
}

} // namespace tsumiki::player
