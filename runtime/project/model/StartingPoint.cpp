#include "project/model/StartingPoint.h"

#include "core/base/Units.h"
#include "core/events/Variables.h"
#include "project/schema/Members.h"

namespace tsumiki {

template<> description::Members<StartingPoint> description::membersOf()
{
    using M = Member<StartingPoint>;
    // A map that is gone is no problem of the game's, so it is not described as a name.
    return {M("variables", &StartingPoint::variables).checkedBy(variableValuesSchema), M("map", &StartingPoint::map),
            M("x", &StartingPoint::x).range(-core::kMaxCoordinate, core::kMaxCoordinate),
            M("z", &StartingPoint::z).range(-core::kMaxCoordinate, core::kMaxCoordinate)};
}
TSUMIKI_RECORD(StartingPoint)

void setVariableOf(StartingPoint& point, const QString& name, const Json& value)
{
    constexpr double greatest = core::kGreatestNumber;
    Json& kept = point.variables[name.toStdString()];
    kept = value.is_string() ? value : Json(std::llround(std::clamp(value.get<double>(), -greatest, greatest)));
    if (name == QStringView(core::kLives) && !(kept.is_number() && kept > 0))
        point.variables.erase(name.toStdString());
}

schema::Check variableValuesSchema()
{
    const schema::Check number = schema::integer(-core::kGreatestNumber, core::kGreatestNumber);
    return schema::dictionary([number](const Json& value, const QString& path) {
        return value.is_string() ? Result<>() : number(value, path);
    });
}

void renameInStartingPoints(Dictionary<StartingPoint>& points, Named what, const QString& from, const QString& to)
{
    for (const QString& name : points.names()) {
        StartingPoint& point = points[name];
        if (what == Named::Map && point.map == from)
            point.map = to;
        if (what == Named::Variable && point.variables.contains(from.toStdString())) {
            const Json value = point.variables[from.toStdString()];
            point.variables.erase(from.toStdString());
            point.variables[to.toStdString()] = value;
        }
    }
}

} // namespace tsumiki
