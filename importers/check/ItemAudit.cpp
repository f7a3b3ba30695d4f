#include "importers/check/ItemAudit.h"

#include "project/actions/LineNames.h"

namespace tsumiki {
namespace {

Problem itemAdvice(const Reference& cause, const QString& message)
{
    return {"item", cause.name, nullptr, message, cause};
}

/// Empty where all is well.
QString adviceOnUse(const Project& project, const Reference& use, const QStringList& bonuses)
{
    if (use.what == Named::Bonus && !bonuses.contains(use.name))
        return Text::tr(
            "%1 reads the bonus \"%2\", which no item has, so it is always 0. Give it to an item, or pick another.");
    const Item* item = use.what == Named::Item ? project.settings.items.find(use.name) : nullptr;
    // Only a shop gives the items that it names. Anything else asks about equipping one.
    if (item && use.writes && !item->price)
        return Text::tr("%1 sells \"%2\", which has no price, so it is not offered. Give it one.");
    if (item && !use.writes && item->slot.isEmpty())
        return Text::tr("%1 names \"%2\", which cannot be equipped. Give it a slot, or pick another.");
    return {};
}

} // namespace

std::vector<Problem> adviceOnItems(const Project& project, const std::vector<Reference>& references)
{
    std::vector<Problem> advice;
    const QStringList bonuses = bonusesOf(project.settings.items);
    QSet<QString> settled;
    for (const Reference& use : references) {
        if (use.what == Named::Bonus)
            settled << use.name;
        if (const QString message = adviceOnUse(project, use, bonuses); !message.isEmpty())
            advice.push_back(itemAdvice(use, fill(message, nameOfPlace(project, use), excerpt(use.name))));
    }
    for (const auto& [name, item] : project.settings.items) {
        const Reference cause{Named::Item, name, kSettingsFile, "items." + name};
        if (item.slot.isEmpty() && !item.bonus.empty())
            advice.push_back(itemAdvice(
                cause,
                fill(Text::tr("The item \"%1\" has a bonus, but cannot be equipped. Give it a slot."), excerpt(name))));
        for (const QString& bonus : item.bonus.names()) {
            if (settled.contains(bonus))
                continue;
            settled << bonus;
            advice.push_back(
                itemAdvice(cause,
                           fill(Text::tr("Nothing reads the bonus \"%2\" of the item \"%1\". Put bonus(\"%2\") in a "
                                         "number of the hero's kind, such as its Damage."),
                                excerpt(name), excerpt(bonus))));
        }
    }
    return advice;
}

} // namespace tsumiki
