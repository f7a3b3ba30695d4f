#include "player/TextEntry.h"

#include "core/input/Input.h"
#include "player/screens/Card.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tsumiki::player {
namespace {

constexpr int kLettersInARow = 10;
/// In characters.
constexpr int kLongestAnswer = 24;
static_assert(2 * kLongestAnswer <= core::kMaxTypedLength);

struct Alphabet {
    const char* name;
    /// Row by row.
    std::string_view letters;
};

constexpr std::array<Alphabet, 4> kAlphabets{{
    {"ABC",
     "ABCDEFGHIJ"
     "KLMNOPQRST"
     "UVWXYZ.,-'"
     "1234567890"
     "!?&+=/:()@"},
    {"abc",
     "abcdefghij"
     "klmnopqrst"
     "uvwxyz.,-'"
     "1234567890"
     "!?&+=/:()@"},
    {"かな",
     "あかさたなはまやらわ"
     "いきしちにひみ・りを"
     "うくすつぬふむゆるん"
     "えけせてねへめ！れー"
     "おこそとのほもよろ？"},
    {"カナ",
     "アカサタナハマヤラワ"
     "イキシチニヒミ・リヲ"
     "ウクスツヌフムユルン"
     "エケセテネヘメ！レー"
     "オコソトノホモヨロ？"},
}};

/// Each letter of a word is followed by the next, and the last by the first.
constexpr std::string_view kKanaVariants
    = " "
      "あぁ いぃ うぅゔ えぇ おぉ かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ "
      "ただ ちぢ つっづ てで とど はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ やゃ ゆゅ よょ わゎ "
      "アァ イィ ウゥヴ エェ オォ カガ キギ クグ ケゲ コゴ サザ シジ スズ セゼ ソゾ "
      "タダ チヂ ツッヅ テデ トド ハバパ ヒビピ フブプ ヘベペ ホボポ ヤャ ユュ ヨョ ワヮ ";

/// Where the last character of `text` begins.
std::size_t startOfLast(std::string_view text)
{
    const auto isStart = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0) != 0x80; };
    const auto found = std::find_if(text.rbegin(), text.rend(), isStart);
    return found == text.rend() ? 0 : static_cast<std::size_t>(text.rend() - found) - 1;
}

std::string withoutOuterSpaces(std::string_view text)
{
    for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        for (const std::string_view space : {" ", "\u3000"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return std::string(text);
}

Part keypadButton(std::string id, std::string text, std::function<void()> onPress)
{
    return placed(Align::Fill, Align::Fill,
                  buttonPart(StyleName::LetterKey, std::move(id), std::move(text), std::move(onPress)));
}

Part keypadOf(int columns)
{
    return {.kind = PartKind::Grid, .style = StyleName::LetterKeys, .across = Align::Fill, .columns = columns};
}

} // namespace

void TextEntry::begin()
{
    m_text.clear();
    const std::string own = m_tr("ABC");
    const auto isOwn = [&](const Alphabet& alphabet) { return alphabet.name == own; };
    m_alphabet = (std::find_if(kAlphabets.begin(), kAlphabets.end(), isOwn) - kAlphabets.begin()) % kAlphabets.size();
}

Screen TextEntry::screen(const std::string& prompt)
{
    const std::string title = prompt.empty() ? m_tr("Type your answer.") : prompt;
    Screen screen = screenOf({.kind = ScreenKind::TextEntry,
                              .title = title,
                              .rows = {fieldAndButtons(title), letters(), switches()},
                              .titleStyle = StyleName::Prompt});
    screen.onBack = [this] { deleteLast(); };
    screen.isKeypad = true;
    return screen;
}

Part TextEntry::fieldAndButtons(const std::string& prompt)
{
    constexpr double idleOpacity = 0.4;
    Part field{.kind = PartKind::Field,
               .style = StyleName::WideField,
               .id = kField,
               .across = Align::Fill,
               .text = m_text,
               .maxLength = kLongestAnswer,
               .takesFocus = true,
               .label = prompt,
               .onType = [this](const std::string& text) { m_text = text; }};
    const std::string answer = withoutOuterSpaces(m_text);
    Part done = asDefault(buttonPart(StyleName::FieldButton, "done", m_tr("OK"), [this, answer] {
        // Whoever is pressing Enter through a scene's messages must not end up with no name.
        if (!answer.empty())
            onEntered(answer);
    }));
    done.opacity = answer.empty() ? idleOpacity : 1;
    Part erase = buttonPart(StyleName::FieldButton, "delete", m_tr("Delete"), [this] { deleteLast(); });
    return rowPart(StyleName::LetterKeys, {std::move(field), std::move(erase), std::move(done)});
}

Part TextEntry::letters()
{
    Part grid = keypadOf(kLettersInARow);
    for (std::string_view rest = kAlphabets[m_alphabet].letters; !rest.empty();) {
        const std::string letter = shortened(rest, 1);
        rest.remove_prefix(letter.size());
        grid.children.push_back(
            keypadButton("letter" + std::to_string(grid.children.size()), letter, [this, letter] { add(letter); }));
    }
    return grid;
}

Part TextEntry::switches()
{
    Part grid = keypadOf(static_cast<int>(kAlphabets.size()) + 2);
    for (std::size_t index = 0; index < kAlphabets.size(); ++index) {
        grid.children.push_back(keypadButton("alphabet" + std::to_string(index), kAlphabets[index].name,
                                             [this, index] { m_alphabet = index; }));
        grid.children.back().isLit = index == m_alphabet;
    }
    grid.children.push_back(keypadButton("vary", "゛゜小", [this] { varyLast(); }));
    grid.children.push_back(keypadButton("blank", m_tr("Blank"), [this] { add(" "); }));
    return grid;
}

void TextEntry::add(const std::string& letter)
{
    m_text = shortened(m_text + letter, kLongestAnswer);
}

void TextEntry::deleteLast()
{
    m_text.resize(startOfLast(m_text));
}

void TextEntry::varyLast()
{
    const std::string last = m_text.substr(startOfLast(m_text));
    const std::size_t at = last.empty() || last == " " ? std::string_view::npos : kKanaVariants.find(last);
    if (at == std::string_view::npos)
        return;
    const std::size_t after = at + last.size();
    const std::size_t next = kKanaVariants[after] == ' ' ? kKanaVariants.rfind(' ', at) + 1 : after;
    deleteLast();
    add(shortened(kKanaVariants.substr(next), 1));
}

} // namespace tsumiki::player
