#include "importers/check/WarningGroups.h"

#include <algorithm>

namespace tsumiki {
namespace {

bool isOfSameKind(const Problem& one, const Problem& other)
{
    return one.rule == other.rule && (one.rule != u"translation" || one.actual == other.actual);
}

QString summaryOfKind(const Problem& first, int count)
{
    static const std::map<QString, const char*> summaries{
        {"id", QT_TRANSLATE_NOOP("Text", "%1 ids each belong to more than one thing on their map.")},
        {"item", QT_TRANSLATE_NOOP("Text", "%1 prices, slots or bonuses of items cannot be meant.")},
        {"level", QT_TRANSLATE_NOOP("Text", "%1 files of imported levels could not be read.")},
        {"join", QT_TRANSLATE_NOOP("Text", "%1 joins between maps lead one way only, or lie on top of each other.")},
        {"music", QT_TRANSLATE_NOOP("Text", "%1 places name music, which is not heard as a sound.")},
        {"quality", QT_TRANSLATE_NOOP("Text", "%1 sounds have lost some of their quality.")},
        {"syntax", QT_TRANSLATE_NOOP("Text", "%1 pairs of braces hold no expression, and are shown as they stand.")},
        {"unset", QT_TRANSLATE_NOOP("Text", "%1 places read a variable that nothing sets.")},
        {"windows", QT_TRANSLATE_NOOP("Text", "%1 files have names that Windows does not allow.")}};
    if (first.rule == u"translation")
        return fill(Text::tr("%1 texts have no %2 yet."), count, translatedNameOfLanguage(first.actual.get<QString>()));
    const auto found = summaries.find(first.rule);
    return found != summaries.end() ? fill(Text::tr(found->second), count)
                                    : fill(Text::tr("%1 warnings of the kind \"%2\"."), count, first.rule);
}

} // namespace

std::vector<WarningGroup> groupsOf(const Problems& warnings)
{
    std::vector<WarningGroup> groups;
    auto group = groups.end();
    for (int at = 0; at < std::ssize(warnings); ++at) {
        const auto takesIt
            = [&](const WarningGroup& each) { return isOfSameKind(warnings[each.members.front()], warnings[at]); };
        if (group == groups.end() || !takesIt(*group))
            group = std::ranges::find_if(groups, takesIt);
        if (group == groups.end())
            group = groups.emplace(groups.end());
        group->members.push_back(at);
    }
    for (WarningGroup& each : groups) {
        const Problem& first = warnings[each.members.front()];
        const auto count = static_cast<int>(each.members.size());
        each.key = first.rule == u"translation" ? first.rule + '/' + first.actual.get<QString>() : first.rule;
        each.summary = count == 1 ? first.message : summaryOfKind(first, count);
    }
    return groups;
}

QStringList summariesOf(const Problems& warnings)
{
    constexpr qsizetype mostShown = 5;
    QStringList entries;
    for (const WarningGroup& group : groupsOf(warnings)) {
        const qsizetype count = std::ssize(group.members);
        QStringList lines{group.summary};
        for (qsizetype at = 0; count > 1 && at < std::min(count, mostShown); ++at)
            lines << warnings[group.members[at]].message;
        if (count > mostShown)
            lines << fill(Text::tr("…and %1 more."), count - mostShown);
        entries << lines.join("\n    ");
    }
    return entries;
}

} // namespace tsumiki
