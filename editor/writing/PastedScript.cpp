#include "editor/writing/PastedScript.h"

#include "core/events/TalkActions.h"
#include "project/texts/GameTexts.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace tsumiki {
namespace {

constexpr qsizetype kLongestSpeaker = 30;
/// A line this wide that ends in the middle of a sentence has been wrapped. Japanese counts twice.
constexpr qsizetype kWrappedWidth = 40;

bool isWideLetter(QChar letter)
{
    return letter.unicode() >= u'⺀' && letter.script() != QChar::Script_Hangul;
}

bool couldBeSpeaker(const QString& name)
{
    static const QRegularExpression sentence(R"([,、。，:：「」"“”]|[\p{L}\p{N}][!?！？]|\p{L}{4}\.\s)");
    return !name.isEmpty() && name.size() <= kLongestSpeaker && name.count(' ') < 3 && !name.contains(sentence)
        && name.count('{') == name.count('}');
}

/// How many more 「 than 」 it has.
qsizetype openQuotesIn(const QString& text)
{
    return text.count(u'「') - text.count(u'」');
}

/// Whether it is all in one pair of 「」, or opens one that it does not close.
bool isOneQuote(const QString& text)
{
    qsizetype depth = 0;
    for (qsizetype at = 0; at + 1 < text.size(); ++at) {
        depth += text[at] == u'「' ? 1 : text[at] == u'」' ? -1 : 0;
        if (depth <= 0)
            return false;
    }
    return text.startsWith(u'「');
}

/// Nothing unless it begins with a name.
std::optional<ScriptLine> namedLine(const QString& line, const QStringList& known)
{
    static const QRegularExpression bracketed(R"(\A【([^】]+)】\s*[:：]?(.*)\z)");
    static const QRegularExpression beforeColon(R"(\A([^:：「]+)[:：](.*)\z)");
    static const QRegularExpression beforeQuote(R"(\A([^「]+)(「.*)\z)");
    static const QRegularExpression timeOrAddress(R"(\A[^:：]*(\p{Nd}[:：]\p{Nd}|:[/\\]|\s:[-()DP])|\Amailto:)");
    // As in 看板には「立入禁止」.
    static const QRegularExpression endsInParticle(R"(\P{Hiragana}(?:[にとで]?[はも]|[がをにとのへで])\z)");
    for (const QRegularExpression* form : {&bracketed, &beforeColon, &beforeQuote}) {
        const QRegularExpressionMatch match = form->match(line);
        ScriptLine named{match.captured(1).trimmed(), match.captured(2).trimmed()};
        if (!match.hasMatch() || (form == &beforeQuote && !isOneQuote(named.text)))
            continue;
        const bool isProse = (form == &beforeColon && line.contains(timeOrAddress))
            || (form == &beforeQuote && named.speaker.contains(endsInParticle));
        if (known.contains(named.speaker, Qt::CaseInsensitive) || (!isProse && couldBeSpeaker(named.speaker)))
            return named;
    }
    return std::nullopt;
}

/// Whether `line`, which is not trimmed, is the rest of a sentence that `before` began.
bool isWrapped(const QString& before, const QString& line)
{
    static const QRegularExpression ended(R"([.!?…。！？」』♪][)）"”’]*\z)");
    static const QRegularExpression address(R"(\A\w+://)");
    const bool isIndented = line.startsWith(' ') || line.startsWith('\t');
    if (isIndented || (line.front().isLower() && !line.contains(address)))
        return true;
    const qsizetype width = before.size() + std::count_if(before.begin(), before.end(), isWideLetter);
    return before.endsWith(',') || before.endsWith(u'、') || (width >= kWrappedWidth && !before.contains(ended));
}

/// What all the lines begin with is no sign of wrapping.
QStringList withoutCommonIndent(QStringList lines)
{
    qsizetype common = std::numeric_limits<qsizetype>::max();
    for (const QString& line : std::as_const(lines)) {
        if (!line.trimmed().isEmpty())
            common = std::min(common, line.indexOf(line.trimmed().front()));
    }
    for (QString& line : lines)
        line = line.mid(std::min(common, line.size()));
    return lines;
}

struct KnownSpeaker {
    Wording name;
    /// How often they speak with each.
    std::map<QString, int> faces;
};

/// By their names in any language, in lower case.
QHash<QString, KnownSpeaker> speakersOf(const Project& project)
{
    QHash<QString, KnownSpeaker> speakers;
    for (const auto& [file, ofFile] : textsByFile(project)) {
        for (const GameText& text : ofFile->texts) {
            for (const QString& name : text.sort == GameText::Sort::Message ? text.speaker.texts() : QStringList()) {
                KnownSpeaker& speaker = speakers[name.toLower()];
                if (text.speaker.texts().size() > speaker.name.texts().size())
                    speaker.name = text.speaker;
                if (!text.face.isEmpty())
                    ++speaker.faces[text.face];
            }
        }
    }
    return speakers;
}

} // namespace

std::vector<ScriptLine> linesOfScript(const QString& script, const QStringList& known)
{
    static const QRegularExpression lineEnd(R"(\R)");
    std::vector<ScriptLine> lines;
    // Empty after a blank line.
    QString before;
    // A name alone on its line has all that follows, as far as a blank line or the next name.
    bool isUnderName = false;
    for (const QString& whole : withoutCommonIndent(QString(script).remove(QChar::ByteOrderMark).split(lineEnd))) {
        const QString line = whole.trimmed();
        const std::optional<ScriptLine> named = namedLine(line, known);
        const bool goesOn = !before.isEmpty() && !line.isEmpty();
        const bool isInQuote
            = goesOn && openQuotesIn(lines.back().text) > 0 && !(named && named->text.startsWith(u'「'));
        if (named && !isInQuote) {
            lines.push_back(*named);
            isUnderName = named->text.isEmpty();
        } else if (goesOn && lines.back().text.isEmpty()) {
            lines.back().text = line;
        } else if (goesOn && !isInQuote && isWrapped(before, whole)) {
            lines.back().text += isWideLetter(before.back()) || isWideLetter(line.front()) ? line : ' ' + line;
        } else if (isInQuote || (goesOn && isUnderName && !before.endsWith(u'」'))) {
            lines.back().text += '\n' + line;
        } else if (!line.isEmpty()) {
            lines.push_back({.text = line});
            isUnderName = false;
        }
        before = line;
    }
    for (ScriptLine& line : lines) {
        if (line.text.isEmpty())
            line = {.text = line.speaker};
        else if (!line.speaker.isEmpty() && isOneQuote(line.text) && openQuotesIn(line.text) == 0)
            line.text = line.text.mid(1).chopped(1);
    }
    return lines;
}

Json messagesOfScript(const Project& project, const QString& script)
{
    const QHash<QString, KnownSpeaker> speakers = speakersOf(project);
    Json messages = Json::array();
    for (const ScriptLine& line : linesOfScript(script, speakers.keys())) {
        Json message{{core::action::Say::kKey, line.text}};
        const KnownSpeaker known = speakers.value(line.speaker.toLower(), {line.speaker, {}});
        if (!line.speaker.isEmpty())
            message["name"] = known.name.toJson();
        if (!known.faces.empty())
            message["face"]
                = std::ranges::max_element(known.faces, {}, [](const auto& face) { return face.second; })->first;
        messages.push_back(std::move(message));
    }
    return messages;
}

} // namespace tsumiki
