#include "editor/edits/ItemNames.h"

#include "project/expressions/Syntax.h"
#include "project/model/Pictures.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

QStringList wordsOfName(const QString& name)
{
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    return name.normalized(QString::NormalizationForm_KC).toLower().remove('\'').split(between, Qt::SkipEmptyParts);
}

} // namespace

QStringList slotNamesOf(const Settings& settings)
{
    QStringList names;
    for (const auto& [name, item] : settings.items)
        names << item.slot;
    // The game's menu has words for these in each language.
    names << "weapon"
          << "shield"
          << "armour"
          << "head"
          << "accessory";
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

QStringList bonusNamesOf(const Settings& settings)
{
    QStringList names;
    for (const auto& [name, item] : settings.items)
        names << item.bonus.names();
    names.removeDuplicates();
    return names;
}

std::optional<QString> variableForName(const QString& name)
{
    constexpr qsizetype longest = 40;
    const QString variable = wordsOfName(name).join('_');
    const bool isPlain = !variable.isEmpty() && variable.size() <= longest && writeName(variable) == variable;
    return isPlain && checkName(variable) ? std::optional(variable) : std::nullopt;
}

std::optional<QString> iconForName(const QString& name)
{
    // Japanese has no spaces, and names the sort of thing last. A longer ending comes before its own end.
    static const std::vector<std::pair<QString, QString>> endings{{"草", "herb"},
                                                                  {"薬", "potion"},
                                                                  {"ポーション", "potion"},
                                                                  {"短剣", "dagger"},
                                                                  {"剣", "sword"},
                                                                  {"つるぎ", "sword"},
                                                                  {"ソード", "sword"},
                                                                  {"斧", "axe"},
                                                                  {"槍", "spear"},
                                                                  {"弓", "bow"},
                                                                  {"杖", "staff"},
                                                                  {"盾", "shield"},
                                                                  {"兜", "helmet"},
                                                                  {"鎧", "armour"},
                                                                  {"よろい", "armour"},
                                                                  {"服", "tunic"},
                                                                  {"帽子", "hat"},
                                                                  {"靴", "boots"},
                                                                  {"指輪", "ring"},
                                                                  {"鍵", "key"},
                                                                  {"カギ", "key"},
                                                                  {"パン", "bread"},
                                                                  {"肉", "meat"},
                                                                  {"魚", "fish"},
                                                                  {"おにぎり", "rice-ball"},
                                                                  {"本", "book"},
                                                                  {"手紙", "letter"},
                                                                  {"地図", "map"},
                                                                  {"爆弾", "bomb"},
                                                                  {"armor", "armour"}};
    QStringList words = wordsOfName(name);
    std::ranges::reverse(words);
    for (const QString& word : words) {
        if (builtInPictureNames().contains(word))
            return word;
        for (const auto& [ending, icon] : endings) {
            if (word.endsWith(ending))
                return icon;
        }
    }
    return std::nullopt;
}

} // namespace tsumiki
