#include "project/model/Item.h"

#include "project/actions/Grammar.h"
#include "project/schema/Members.h"

namespace tsumiki {

template<> description::Members<Item> description::membersOf()
{
    using M = Member<Item>;
    constexpr Section here = Section::General;
    return {
        M("name", &Item::name).onlyFor(Audience::Nobody).row({here, QT_TRANSLATE_NOOP("Text", "Name")}),
        M("description", &Item::description)
            .onlyFor(Audience::Nobody)
            .row({here, QT_TRANSLATE_NOOP("Text", "Description")}),
        M("icon", &Item::icon)
            .nullable()
            .names(Named::Picture)
            .onlyFor(Audience::Nobody)
            .row({here, QT_TRANSLATE_NOOP("Text", "Icon"), {}, QT_TRANSLATE_NOOP("Text", "None")}),
        M("price", &Item::price)
            .nullable()
            .range(0, core::kMaxCoordinate)
            .row({here, QT_TRANSLATE_NOOP("Text", "Price"), {}, QT_TRANSLATE_NOOP("Text", "Not for sale")}),
        M("slot", &Item::slot).nullable().row({here, QT_TRANSLATE_NOOP("Text", "Equipped as")}),
        M("bonus", &Item::bonus).range(-kMostStat, kMostStat),
        M("use", &Item::use).checkedBy(schema::actions),
        M("keeps", &Item::keeps).row({here, QT_TRANSLATE_NOOP("Text", "Kept when it is used")}),
    };
}
TSUMIKI_RECORD(Item)

template<> description::Members<Quest> description::membersOf()
{
    using M = Member<Quest>;
    return {
        M("name", &Quest::name).onlyFor(Audience::Nobody).row({Section::General, QT_TRANSLATE_NOOP("Text", "Name")}),
        M("steps", &Quest::steps).onlyFor(Audience::Nobody)};
}
TSUMIKI_RECORD(Quest)

template<> description::Members<MenuNumber> description::membersOf()
{
    using M = Member<MenuNumber>;
    return {M("label", &MenuNumber::label).row({Section::General, QT_TRANSLATE_NOOP("Text", "Label")}),
            M("value", &MenuNumber::value)
                .range(-kMostStat, kMostStat)
                .row({Section::General, QT_TRANSLATE_NOOP("Text", "Value")})};
}
TSUMIKI_RECORD(MenuNumber)

QStringList bonusesOf(const Dictionary<Item>& items)
{
    QStringList names;
    for (const auto& [name, item] : items)
        names << item.bonus.names();
    names.removeDuplicates();
    names.sort();
    return names;
}

} // namespace tsumiki
