#include "project/actions/Describing.h"

#include "core/events/Braces.h"
#include "core/events/Marks.h"
#include "project/model/Wording.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tsumiki::describing {
namespace {

/// Null for the id of a thing of the author's.
const char* labelOfId(const core::Name& id)
{
    if (id == core::kSelfId)
        return QT_TRANSLATE_NOOP("Text", "itself");
    return id == core::kPlayerId ? QT_TRANSLATE_NOOP("Text", "the player") : nullptr;
}

} // namespace

Field shown(Field field, const char* label, ShownAs shownAs)
{
    field.rows.push_back({.label = label, .shownAs = shownAs});
    return field;
}

Field needed(Field field)
{
    field.isRequired = true;
    return field;
}

Field nameField(const char* key, Named what, const char* label, const char* none)
{
    return {.key = key, .names = what, .isNullable = none != nullptr, .rows = {{.label = label, .automatic = none}}};
}

Field variableField(const char* key)
{
    return nameField(key, Named::Variable, QT_TRANSLATE_NOOP("Text", "Variable"));
}

Field thingField(const char* key, const char* label)
{
    return nameField(key, Named::Thing, label ? label : QT_TRANSLATE_NOOP("Text", "Thing"));
}

Field optionalThingField(const char* key, const char* label)
{
    Field field = thingField(key, label);
    field.isNullable = true;
    return field;
}

Field wholeField(const char* key, qint64 min, qint64 max, const char* label, ShownAs shownAs)
{
    return shown({.key = key, .sort = Field::Sort::Expression, .min = min, .max = max}, label, shownAs);
}

Field valueField(bool mayBeText)
{
    Field field = wholeField("value", -core::kMaxCoordinate, core::kMaxCoordinate, QT_TRANSLATE_NOOP("Text", "Value"));
    field.mayBeText = mayBeText;
    return needed(field);
}

Field conditionField(const char* key, const char* label)
{
    return shown({.key = key, .sort = Field::Sort::Expression, .defaultValue = "", .isCondition = true}, label);
}

Field wordingField(const char* key, const char* label)
{
    return shown({.key = key, .sort = Field::Sort::Wording}, label);
}

Field flagField(const char* key, const char* label)
{
    return shown({.key = key, .sort = Field::Sort::Flag, .defaultValue = false}, label);
}

Field withDefault(Field field, int value)
{
    field.defaultValue = value;
    return field;
}

Field withDefault(Field field, const core::Expression& value)
{
    if (!field.isCondition)
        field.defaultValue = value.constant().value_or(0);
    return field;
}

Field withDefault(Field field, const core::Name& value)
{
    if (value.empty())
        return field;
    if (field.isNullable)
        field.rows.front().automatic = labelOfId(value);
    else
        field.defaultValue = text(value);
    return field;
}

void readInto(core::Name& name, const Json& json)
{
    if (const auto given = json.get<QString>(); !given.isEmpty())
        name = given.toStdU16String();
}

void readInto(std::vector<core::Name>& names, const Json& json)
{
    for (const Json& name : json)
        names.push_back(name.get<QString>().toStdU16String());
}

void readInto(core::Words& words, const Json& json)
{
    words = Wording::fromJson(json).toWords();
}

void readInto(core::VariableName& variable, const Json& json)
{
    variable = variableNamedBy(json.get<QString>());
}

void readInto(std::map<core::Name, core::Expression>& expressions, const Json& json)
{
    for (const auto& each : json.items())
        expressions[QString::fromStdString(each.key()).toStdU16String()] = compileExpression(each.value());
}

void readField(core::Expression& expression, const Json& json, const Field& field)
{
    expression = field.isCondition ? compileCondition(json) : compileExpression(json);
    expression.limitTo(static_cast<int>(field.min), static_cast<int>(field.max));
}

void readInto(std::optional<core::Rgb>& colour, const Json& json)
{
    const QString digits = json.get<QString>().mid(1);
    const qsizetype width = digits.size() / 3;
    // "#abc" is "#aabbcc".
    const auto channel
        = [&](int index) { return digits.mid(index * width, width).repeated(3 - width).toInt(nullptr, 16); };
    colour = core::Rgb{channel(0), channel(1), channel(2)};
}

namespace {

/// Colours and waits would crowd the words out of a sentence.
QString withoutTags(QString message)
{
    const std::u16string units = message.toStdU16String();
    std::vector<core::TextPiece> pieces = core::piecesOf(units);
    std::reverse(pieces.begin(), pieces.end());
    for (const core::TextPiece& piece : pieces) {
        if (piece.isBraced && core::tagOf(std::u16string_view(units).substr(piece.at, piece.length)))
            message.remove(static_cast<qsizetype>(piece.at) - 1, static_cast<qsizetype>(piece.length) + 2);
    }
    return message;
}

} // namespace

QString text(const core::Words& words)
{
    constexpr qsizetype longest = 120;
    const QString line = withoutTags(Wording::fromWords(words).shown()).simplified();
    return line.size() > longest ? line.left(longest) + QChar(0x2026) : line;
}

QString thing(const core::Name& id)
{
    return labelOfId(id) ? Text::tr(labelOfId(id)) : text(id);
}

QString number(int value, int per)
{
    return QLocale::c().toString(std::round(value * 100.0 / per) / 100, 'f', QLocale::FloatingPointShortest);
}

QString number(const core::Expression& value, int per)
{
    if (const std::optional<int> constant = value.constant())
        return number(*constant, per);
    const QString whole = value.code().size() == 1 ? text(value) : '(' + text(value) + ')';
    return per == 1 ? whole : fill("(%1 ÷ %2)", whole, per);
}

QString text(const core::Expression& expression)
{
    const std::optional<int> constant = expression.constant();
    return constant ? QString::number(*constant) : shownExpression(text(expression.source()));
}

QString text(const core::VariableName& variable)
{
    return variable.of.empty() ? text(variable.name) : text(variable.of) + '.' + text(variable.name);
}

std::optional<int> amountBelowZero(const core::Expression& value)
{
    const int constant = value.constant().value_or(0);
    return constant < 0 ? std::optional(-constant) : std::nullopt;
}

ActionType actionTypeFrom(DescribedType<core::Action> type, const char* group, ActionType::Blocks blocks)
{
    const auto isTrue = [] { return schema::satisfying([](const Json& value) { return value == true; }, "true"); };
    if (type.fields.empty() && blocks != ActionType::Blocks::Own)
        type.fields.push_back({.key = type.key, .sort = Field::Sort::Flag, .defaultValue = true, .ownCheck = isTrue});
    return {std::move(type), group, blocks};
}

} // namespace tsumiki::describing
