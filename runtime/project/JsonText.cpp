#include "JsonText.h"

#include "Limits.h"

#include <algorithm>

namespace tsumiki {
namespace {

/// Reads through a text without building it, so that what is past a limit costs neither stack nor time.
class LimitCheck : public Json::json_sax_t {
public:
    LimitCheck(const QByteArray& bytes, int firstLine) : m_bytes(bytes), m_firstLine(firstLine) {}

    const QString& problem() const { return m_problem; }

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t&) override
    {
        if (++m_keyCounts.back() > limits::kJsonKeys)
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
    bool enter()
    {
        m_keyCounts.push_back(0);
        if (m_keyCounts.size() > limits::kJsonDepth)
            m_problem = fill(Text::tr("it is nested more than %1 levels deep. Flatten it."), limits::kJsonDepth);
        return m_problem.isEmpty();
    }

    bool leave()
    {
        m_keyCounts.pop_back();
        return true;
    }

    const QByteArray& m_bytes;
    int m_firstLine;
    std::vector<int> m_keyCounts;
    QString m_problem;
};

} // namespace

Result<Json> parseJson(const QByteArray& bytes, int firstLine)
{
    const QByteArray text = withWholeCharacters(bytes);
    LimitCheck check(text, firstLine);
    if (!Json::sax_parse(text.begin(), text.end(), &check))
        return failure(check.problem());
    return Json::parse(text.begin(), text.end());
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
