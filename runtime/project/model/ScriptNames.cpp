#include "project/model/ScriptNames.h"

#include "core/input/Keys.h"
#include "project/storage/TextFiles.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

/// What the code around a string says that it means.
enum class Sense { This, Another, Unknown };

struct Mention {
    /// In characters of the script's text, with both quotes or with its dot.
    qsizetype start = 0;
    qsizetype length = 0;
    Sense sense = Sense::Unknown;
};

/// With a dot for its `quote`, it is a member of what stands before it.
QString literalOf(QString name, QChar quote)
{
    static const QRegularExpression identifier(R"(\A[\p{L}_$][\p{L}\p{N}_$]*\z)");
    if (quote == '.')
        return name.contains(identifier) ? '.' + name : '[' + literalOf(name, '\'') + ']';
    name.replace(quote, QString('\\') + quote);
    return quote + (quote == '`' ? name.replace("${", "\\${") : name) + quote;
}

Sense senseAfter(QStringView code, Named what)
{
    // An asset's name has an ending, and so is nothing else's.
    if (what == Named::Asset)
        return Sense::This;
    const auto endingIn = [](const QString& pattern) { return QRegularExpression("(?:" + pattern + R"()\s*\z)"); };
    static const std::vector<std::pair<std::optional<Named>, QRegularExpression>> leads{
        {Named::Kind, endingIn(R"(\.(?:spawn|entities)\(|\.hits\((?:[^(),]*,)?|\bkind\s*[!=]==?)")},
        {Named::Map, endingIn(R"(\bloadMap\(|\.go\()")},
        {Named::Thing, endingIn(R"(\.thing\(|\.go\([^(),]*,|\bthing\s*[!=]==?)")},
        {Named::Variable, endingIn(R"(\bvars\[)")},
        {Named::Sprite, endingIn(R"(\.sprite\()")},
        {Named::Asset, endingIn(R"(\.(?:texture|model)\()")},
        {Named::Look, endingIn(R"(\bslot\s*[!=]==?|\blooks\[)")},
        {std::nullopt,
         endingIn(R"(\.(?:effect|label|play|down|pressed|released)\(|\b(?:clip|phase|face)\s*(?:[!=]==?|=|:))")},
    };
    constexpr qsizetype longestLead = 100;
    const QString before = code.right(longestLead).toString();
    for (const auto& [meant, lead] : leads) {
        if (before.contains(lead))
            return meant == what ? Sense::This : Sense::Another;
    }
    return what == Named::Variable || what == Named::Event || what == Named::Thing ? Sense::Another : Sense::Unknown;
}

/// In the order of the text.
std::vector<Mention> mentionsIn(const QString& text, Named what, const QString& name)
{
    QStringList literals;
    for (const QChar quote : {u'\'', u'"', u'`'})
        literals << QRegularExpression::escape(literalOf(name, quote));
    if (what == Named::Variable)
        literals << R"((?<=\bvars)\.)" + QRegularExpression::escape(name) + R"((?![\p{L}\p{N}_$]))";
    std::vector<Mention> mentions;
    for (const QRegularExpressionMatch& match : QRegularExpression(literals.join('|')).globalMatch(text)) {
        const qsizetype start = match.capturedStart();
        mentions.push_back({start, match.capturedLength(),
                            text[start] == '.' ? Sense::This : senseAfter(QStringView(text).first(start), what)});
    }
    return mentions;
}

std::map<QString, QString> scriptsOf(const Project& project)
{
    std::map<QString, QString> scripts;
    for (const QString& file : {kRulesFile, kVisualFile}) {
        if (project.files.contains(file))
            scripts[file] = scriptText(project.files.at(file));
    }
    return scripts;
}

/// Whether a string of unknown sense in `file` could as well be another name, or one of the runtime's own words.
bool hasSecondMeaning(const Project& project, const QString& file, Named what, const QString& name)
{
    static const QRegularExpression ownWord(
        R"(\A(player[12]|warmup|countdown|play|break|over|ground|pc|mobile|idle|walk|center|(top|bottom)(-left|-right)?|left|right)\z)");
    if (name.contains(ownWord) || core::keyNamed(name.toStdString()))
        return true;
    // The rules cannot draw: there, a kind or a map is what such a string is for.
    const bool isForRules = file == kRulesFile && (what == Named::Kind || what == Named::Map);
    for (const Named other : {Named::Kind, Named::Map, Named::Sprite, Named::Look}) {
        const bool isForScene = other == Named::Sprite || other == Named::Look;
        if (other != what && !(isForRules && isForScene) && exists(project, other, name))
            return true;
    }
    if (isForRules)
        return false;
    for (const auto& script : scriptsOf(project)) {
        for (const Mention& mention : mentionsIn(script.second, what, name)) {
            if (mention.sense == Sense::Another)
                return true;
        }
    }
    return project.sounds().contains(name);
}

} // namespace

std::vector<Reference> usesInScripts(const Project& project, Named what, const QString& name)
{
    std::vector<Reference> uses;
    for (const auto& [file, text] : scriptsOf(project)) {
        qsizetype line = 1;
        qsizetype counted = 0;
        for (const Mention& mention : mentionsIn(text, what, name)) {
            line += QStringView(text).sliced(counted, mention.start - counted).count('\n');
            counted = mention.start;
            const Reference use{what, name, file, QString::number(line)};
            if (mention.sense != Sense::Another && (uses.empty() || uses.back().text() != use.text()))
                uses.push_back(use);
        }
    }
    return uses;
}

QStringList effectsInScripts(const Project& project)
{
    static const QRegularExpression call(R"(\.effect\(\s*(['"`])([^'"`$\\\n]+)\1)");
    QStringList names;
    for (const QRegularExpressionMatch& found :
         call.globalMatch(QString::fromUtf8(project.file(kRulesFile).value_or(QByteArray()))))
        names << found.captured(2);
    names.removeDuplicates();
    return names;
}

void renameInScripts(Project& project, Named what, const QString& from, const QString& to)
{
    FileSet renamed;
    for (auto [file, text] : scriptsOf(project)) {
        // A script in an old encoding keeps every other byte, and takes only names that are the same in all of them.
        const bool isUnicode = decodeUnicode(project.files.at(file)).has_value();
        if (!isUnicode && (from + to).toUtf8().size() != (from + to).size())
            continue;
        if (!isUnicode)
            text = QString::fromLatin1(project.files.at(file));
        const bool isAmbiguous = hasSecondMeaning(project, file, what, from);
        QString result;
        qsizetype copied = 0;
        for (const Mention& mention : mentionsIn(text, what, from)) {
            if (mention.sense == Sense::Another || (mention.sense == Sense::Unknown && isAmbiguous))
                continue;
            result += text.sliced(copied, mention.start - copied) + literalOf(to, text[mention.start]);
            copied = mention.start + mention.length;
        }
        result += text.sliced(copied);
        if (copied > 0)
            renamed[file] = isUnicode ? result.toUtf8() : result.toLatin1();
    }
    for (const auto& [file, bytes] : renamed)
        project.files[file] = bytes;
}

} // namespace tsumiki
