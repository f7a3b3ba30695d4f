#include "tests/support/Yard.h"

#include "project/actions/Grammar.h"

namespace tsumiki {

Yard::Yard(const char* things, const char* settings)
    : Game(R"({"kinds": {"hero": {"body": "walker", "appearance": {"shape": "capsule", "color": "blue"}},
        "post": {"appearance": {"shape": "box", "color": "red"}}, "wall": {"solid": true, "box": [1000, 3000, 1000]},
        "slime": {"body": "walker", "height": 600}}})")
{
    patch(Json::parse(settings));
    Json all = Json::parse(things);
    all.insert(all.begin(), Json{{"kind", "hero"}, {"role", "player1"}, {"facing", 180}});
    another(kFirstMapName, toBytes(all));
}

Yard& Yard::mapEvents(const char* events, const QString& name)
{
    if (const Result<> isSound = schema::events()(Json::parse(events), "events"); !isSound)
        qFatal("%s", qPrintable(isSound.error()));
    project.maps[name].setEvents(Json::parse(events));
    return *this;
}

Yard& Yard::another(const QString& name, const char* things)
{
    if (const Result<> isSound = schema::list(checkOf(describedFields<Thing>()))(Json::parse(things), "things");
        !isSound)
        qFatal("%s", qPrintable(isSound.error()));
    map(QString("0,0,0,0,0,0,0,0,0,0,0\n").repeated(11), things, name);
    return *this;
}

} // namespace tsumiki
