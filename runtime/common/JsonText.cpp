#include "common/JsonText.h"

#include "common/SizeLimits.h"

#include <algorithm>

namespace tsumiki {
namespace {

/// Builds a text's value, and stops where that goes past a limit, so that the rest costs neither stack nor time.
class LimitedReader : public Json::json_sax_t {
public:
    LimitedReader(const QByteArray& bytes, int firstLine, bool hasEvents)
        : m_bytes(bytes), m_firstLine(firstLine), m_hasEvents(hasEvents)
    {
    }

    const QString& problem() const { return m_problem; }
    Json takeValue() { return std::move(m_levels.front().values.front()); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t&) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return enter(false); }
    bool start_array(std::size_t) override { return enter(true); }
    bool end_array() override { return leave(std::move(m_levels.back().values)); }

    /// Its members are put in only now, because an object that grows copies all that it holds.
    bool end_object() override
    {
        Level& level = m_levels.back();
        Json::object_t members;
        members.reserve(level.keys.size());
        for (std::size_t index = 0; index < level.keys.size(); ++index)
            members[level.keys[index]] = std::move(level.values[index]);
        return leave(std::move(members));
    }

    bool key(string_t& name) override
    {
        m_levels.back().isAtEventList = m_hasEvents && (name == "do" || name == "else" || name == "choices");
        m_levels.back().keys.push_back(name);
        if (std::ssize(m_levels.back().keys) > limits::kJsonKeys)
            m_problem = fill(Text::tr("one object has more than %1 keys. Split it up."), limits::kJsonKeys);
        return m_problem.isEmpty();
    }

    bool parse_error(std::size_t position, const std::string&, const Json::exception&) override
    {
        const QByteArray before = m_bytes.left(static_cast<qsizetype>(position) - 1);
        const QString lastLine = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1));
        m_problem = fill(Text::tr("line %1, column %2 is not valid JSON. Look for a missing or extra comma, quote or "
                                  "bracket there, and save the file as UTF-8."),
                         m_firstLine + before.count('\n'), lastLine.size() + 1);
        return false;
    }

private:
    /// An object or a list that is being read.
    struct Level {
        int depth = 0;
        int eventDepth = 0;
        /// Whether it is a list of actions or of choices.
        bool isEventList = false;
        /// Whether its latest key is that of such a list.
        bool isAtEventList = false;
        std::vector<std::string> keys = {};
        Json::array_t values = {};
    };

    bool enter(bool isList)
    {
        const Level& outer = m_levels.back();
        const bool isEventList = isList && outer.isAtEventList;
        const bool isItsItem = !isList && outer.isEventList;
        const Level level{.depth = outer.depth + (isEventList || isItsItem ? 0 : 1),
                          .eventDepth = outer.eventDepth + (isEventList ? 1 : 0),
                          .isEventList = isEventList};
        m_levels.push_back(level);
        if (level.depth > limits::kJsonDepth)
            m_problem = fill(Text::tr("it is nested more than %1 levels deep. Flatten it."), limits::kJsonDepth);
        else if (level.eventDepth > limits::kEventDepth)
            m_problem = Text::tr("An event has too many questions and conditions inside one another. Move the inner "
                                 "ones into a named event, and run that.");
        return m_problem.isEmpty();
    }

    bool leave(Json value)
    {
        m_levels.pop_back();
        return add(std::move(value));
    }

    bool add(Json value)
    {
        m_levels.back().values.push_back(std::move(value));
        return true;
    }

    const QByteArray& m_bytes;
    int m_firstLine;
    bool m_hasEvents;
    /// The first stands for what is outside the text.
    std::vector<Level> m_levels{Level()};
    QString m_problem;
};

Result<Json> parseWithinLimits(const QByteArray& bytes, int firstLine, bool hasEvents)
{
    const QByteArray text = withWholeCharacters(bytes);
    LimitedReader reader(text, firstLine, hasEvents);
    if (!Json::sax_parse(text.begin(), text.end(), &reader))
        return failure(reader.problem());
    return reader.takeValue();
}

} // namespace

Result<Json> parseJson(const QByteArray& bytes, int firstLine)
{
    return parseWithinLimits(bytes, firstLine, false);
}

Result<Json> parseJsonWithEvents(const QByteArray& bytes)
{
    return parseWithinLimits(bytes, 1, true);
}

QByteArray formatJson(const Json& value, int depth)
{
    if (!value.is_structured() || value.empty())
        return toBytes(value);

    QByteArrayList parts;
    for (const auto& member : value.items())
        parts << (value.is_object() ? toBytes(member.key()) + ": " : "") + formatJson(member.value(), depth + 1);

    constexpr qsizetype longestLine = 100;
    const bool isFlat = std::none_of(value.begin(), value.end(), [](const Json& item) { return item.is_structured(); });
    if (const QByteArray line = parts.join(", "); depth > 0 && isFlat && line.size() <= longestLine)
        return value.is_object() ? "{ " + line + " }" : "[" + line + "]";

    const QByteArray margin = '\n' + QByteArray("  ").repeated(depth);
    const QByteArray body = margin + "  " + parts.join(',' + margin + "  ") + margin;
    return value.is_object() ? '{' + body + '}' : '[' + body + ']';
}

Json withKeyRenamed(const Json& object, const QString& from, const QString& to)
{
    Json renamed = Json::object();
    for (const auto& member : object.items())
        renamed[member.key() == from.toStdString() ? to.toStdString() : member.key()] = member.value();
    return renamed;
}

} // namespace tsumiki
