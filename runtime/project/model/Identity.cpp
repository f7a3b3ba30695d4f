#include "project/model/Identity.h"

#include <QUuid>

namespace tsumiki {
namespace {

/// Marks the id of a game that has never been known by its title.
constexpr auto kNewIdPrefix = "game:";

} // namespace

Json newGameId()
{
    return kNewIdPrefix + QUuid::createUuid().toString(QUuid::WithoutBraces);
}

void giveId(Settings& settings, const QString& folder)
{
    if (settings.id.is_null())
        settings.id = QUuid::createUuidV5({}, settings.title.leading() + '\n' + folder).toString(QUuid::WithoutBraces);
}

bool mayHaveRecordsByTitle(const Settings& settings)
{
    return !settings.id.is_string() || !settings.id.get<QString>().startsWith(kNewIdPrefix);
}

} // namespace tsumiki
