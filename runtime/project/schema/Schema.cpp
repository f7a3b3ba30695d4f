#include "project/schema/Schema.h"

#include "project/model/Languages.h"

#include <QRegularExpression>

#include <cmath>

namespace tsumiki::schema {
namespace {

QString pathTo(const QString& path, const QString& key)
{
    return path.isEmpty() ? key : path + '.' + key;
}

Result<> mismatch(const Json& value, const QString& path, const QString& expected)
{
    const QString actual = excerpt(QString::fromUtf8(toBytes(value)));
    if (path.isEmpty())
        return failure(Text::tr("it holds %1, and must be %2."), actual, expected);
    return failure(Text::tr("\"%1\" is %2, and must be %3."), path, actual, expected);
}

Result<> requireObject(const Json& value, const QString& path)
{
    return value.is_object() ? Result<>{} : mismatch(value, path, Text::tr("an object in { }"));
}

bool isBetween(const Json& value, qint64 min, qint64 max)
{
    return value.is_number() && value.get<double>() >= static_cast<double>(min)
        && value.get<double>() <= static_cast<double>(max);
}

} // namespace

Check satisfying(std::function<bool(const Json&)> accepts, const QString& expected)
{
    return [accepts = std::move(accepts), expected](const Json& value, const QString& path) {
        return accepts(value) ? Result<>{} : mismatch(value, path, expected);
    };
}

Check anything()
{
    return [](const Json&, const QString&) { return Result<>{}; };
}

Check flag()
{
    return satisfying(&Json::is_boolean, Text::tr("true or false"));
}

Check text()
{
    return satisfying(&Json::is_string, Text::tr("text in quotes"));
}

Check languageCode()
{
    return satisfying([](const Json& value) { return value.is_string() && isLanguageCode(value.get<QString>()); },
                      Text::tr("a language's code, such as \"en\", \"ja\" or \"pt-BR\""));
}

Check wording()
{
    return [plain = text(), each = dictionary(text())](const Json& value, const QString& path) -> Result<> {
        for (auto member = value.begin(); value.is_object() && member != value.end(); ++member) {
            if (const QString key = QString::fromStdString(member.key()); !isLanguageCode(key))
                return failure(Text::tr("\"%1\" is not known. Use a language's code, such as en, ja, fr or pt-BR."),
                               excerpt(pathTo(path, key)));
        }
        return (value.is_object() ? each : plain)(value, path);
    };
}

Check colour()
{
    static const QRegularExpression hex("\\A#([[:xdigit:]]{3}){1,2}\\z");
    return satisfying([](const Json& value) { return value.is_string() && hex.match(value.get<QString>()).hasMatch(); },
                      Text::tr("a colour such as \"#4ca64c\""));
}

Check integer(qint64 min, qint64 max)
{
    return satisfying(
        [=](const Json& value) { return isBetween(value, min, max) && std::fmod(value.get<double>(), 1) == 0; },
        fill(Text::tr("a whole number from %1 to %2"), min, max));
}

Check number(qint64 min, qint64 max)
{
    return satisfying([=](const Json& value) { return isBetween(value, min, max); },
                      fill(Text::tr("a number from %1 to %2"), min, max));
}

Check oneOf(const QStringList& choices)
{
    return satisfying([=](const Json& value) { return value.is_string() && choices.contains(value.get<QString>()); },
                      fill(Text::tr("one of: %1"), choices.join(", ")));
}

Check orNull(Check check)
{
    return [check = std::move(check)](const Json& value, const QString& path) {
        return value.is_null() ? Result<>{} : check(value, path);
    };
}

Check list(Check item)
{
    return [item = std::move(item)](const Json& value, const QString& path) {
        Result<> result = value.is_array() ? Result<>{} : mismatch(value, path, Text::tr("a list in [ ]"));
        for (std::size_t index = 0; result && index < value.size(); ++index)
            result = item(value[index], fill("%1[%2]", path, index));
        return result;
    };
}

Check dictionary(Check item)
{
    return [item = std::move(item)](const Json& value, const QString& path) {
        Result<> result = requireObject(value, path);
        for (auto member = value.begin(); result && member != value.end(); ++member)
            result = item(*member, pathTo(path, QString::fromStdString(member.key())));
        return result;
    };
}

Check object(std::vector<Member> members)
{
    return [members = std::move(members)](const Json& value, const QString& path) {
        Result<> result = requireObject(value, path);
        for (auto member = members.begin(); result && member != members.end(); ++member) {
            if (const auto found = value.find(member->key); found != value.end())
                result = member->check(*found, pathTo(path, member->key));
            else if (member->required)
                result = failure(Text::tr("\"%1\" is missing. Add it."), pathTo(path, member->key));
        }
        return result;
    };
}

Check closedObject(std::vector<Member> members)
{
    QStringList keys;
    for (const Member& member : members)
        keys << member.key;
    return [keys, open = object(std::move(members))](const Json& value, const QString& path) -> Result<> {
        for (auto member = value.begin(); value.is_object() && member != value.end(); ++member) {
            if (const QString key = QString::fromStdString(member.key()); !keys.contains(key))
                return failure(Text::tr("\"%1\" is not known. Use: %2."), excerpt(pathTo(path, key)), keys.join(", "));
        }
        return open(value, path);
    };
}

Check formatVersion(int newest)
{
    return [newest](const Json& value, const QString& path) -> Result<> {
        if (value.is_number() && value.get<double>() > newest) {
            return failure(Text::tr("it has format %1, and this Tsumiki reads up to format %2. Update Tsumiki."),
                           QString::fromUtf8(toBytes(value)), newest);
        }
        return integer(1, newest)(value, path);
    };
}

} // namespace tsumiki::schema
