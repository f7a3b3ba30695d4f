#include "project/schema/Field.h"

#include "project/model/PictureName.h"

namespace tsumiki {
namespace {

QStringList wordsOf(const Field& field)
{
    QStringList words;
    for (const Field::Word& each : field.words) {
        if (each.word)
            words << each.word;
    }
    return words;
}

schema::Check checkOfValue(const Field& field)
{
    if (field.ownCheck)
        return field.ownCheck();
    switch (field.sort) {
    case Field::Sort::Flag:
        return schema::flag();
    case Field::Sort::Integer:
        return schema::integer(field.min, field.max);
    case Field::Sort::Expression:
        if (field.isCondition)
            return schema::satisfying(&Json::is_string, Text::tr("an expression in quotes, such as \"keys >= 1\""));
        return [number = schema::integer(field.min, field.max)](const Json& value, const QString& path) {
            return value.is_string() ? Result<>() : number(value, path);
        };
    case Field::Sort::Number:
        return schema::number(field.min, field.max);
    case Field::Sort::Wording:
        return schema::wording();
    case Field::Sort::Colour:
        return schema::colour();
    case Field::Sort::Word:
        return schema::oneOf(wordsOf(field));
    case Field::Sort::Record:
        return checkOf(*field.members);
    case Field::Sort::Text:
        break;
    }
    return schema::text();
}

/// Calls `visit` with each value that `record` has for `field`, and what leads to it.
void forEachValue(const Field& field, Json& record, const std::function<void(Json& value, const QString& step)>& visit)
{
    const auto found = record.find(field.key);
    if (found == record.end() || found->is_null())
        return;
    if (field.count == Field::Count::One)
        return visit(*found, field.key);
    for (const auto& item : found->items())
        visit(item.value(), fill("%1.%2", field.key, QString::fromStdString(item.key())));
}

} // namespace

const Field::Word& Field::wordSpelled(const Json& spelling) const
{
    return *std::ranges::find_if(words, [&](const Word& each) { return each.word && spelling == each.word; });
}

const Field::Word& Field::wordFor(int value) const
{
    const auto found = std::ranges::find(words, value, &Word::value);
    Q_ASSERT(found != words.end());
    return *found;
}

Named resolved(Named what, const QString& name)
{
    return what != Named::Picture ? what : typeByEnding(name) == AssetType::Image ? Named::Asset : Named::Sprite;
}

schema::Check checkOf(const Fields& fields)
{
    std::vector<schema::Member> members;
    for (const Field& field : fields) {
        schema::Check check = checkOfValue(field);
        if (field.count != Field::Count::One)
            check = field.count == Field::Count::List ? schema::list(check) : schema::dictionary(check);
        members.push_back({field.key, field.isNullable ? schema::orNull(check) : check, field.isRequired});
    }
    return schema::object(std::move(members));
}

void visitNames(const Fields& fields, Json& record, const NameVisitor& visit, const QString& path)
{
    for (const Field& field : fields) {
        if (!field.members && !field.names)
            continue;
        forEachValue(field, record, [&](Json& value, const QString& step) {
            if (field.members)
                visitNames(*field.members, value, visit, path + step + '.');
            else if (field.names == Named::Picture)
                visitPictureName(value, [&](Json& name, Named what) { visit(name, what, path + step); });
            else if (field.names && !wordsOf(field).contains(value.get<QString>()))
                visit(value, *field.names, path + step);
        });
    }
}

void visitExpressions(const Fields& fields, Json& record, const std::function<void(Json&, const QString&)>& visit,
                      const QString& path)
{
    for (const Field& field : fields) {
        if (!field.members && field.sort != Field::Sort::Expression)
            continue;
        forEachValue(field, record, [&](Json& value, const QString& step) {
            if (field.members)
                visitExpressions(*field.members, value, visit, path + step + '.');
            else if (value.is_string() && !(field.isCondition && value.get<QString>().trimmed().isEmpty()))
                visit(value, path + step);
        });
    }
}

void visitPictures(const Fields& fields, Json& record, const std::function<void(Json&, const QString&)>& visit,
                   const QString& path)
{
    for (const Field& field : fields) {
        if (!field.members && field.names != Named::Picture)
            continue;
        forEachValue(field, record, [&](Json& value, const QString& step) {
            if (field.members)
                visitPictures(*field.members, value, visit, path + step + '.');
            else if (value.is_string())
                visit(value, path + step);
        });
    }
}

Json partFor(Audience audience, const Fields& fields, Json record)
{
    for (const Field& field : fields) {
        if (field.audience != audience && field.audience != Audience::Both)
            record.erase(field.key);
        else if (field.members)
            forEachValue(field, record, [&](Json& value, const QString&) {
                value = partFor(audience, *field.members, std::move(value));
            });
    }
    return record;
}

} // namespace tsumiki
