#include "project/model/PlainGrids.h"

#include "project/model/Map.h"

#include <array>
#include <charconv>

namespace tsumiki {
namespace {

/// Reads from just after a key.
class GridText {
public:
    explicit GridText(QByteArrayView text) : m_at(text.begin()), m_end(text.end()) {}

    std::optional<core::Grid> read()
    {
        if (!take(':') || !take('['))
            return std::nullopt;
        qint64 width = 0;
        qint64 depth = 0;
        do {
            if (!readRow())
                return std::nullopt;
            width = ++depth == 1 ? std::ssize(m_values) : width;
            if (std::ssize(m_values) != width * depth || !checkMapSize(width, depth))
                return std::nullopt;
        } while (take(','));
        return take(']') ? std::optional(core::Grid(width, depth, std::move(m_values))) : std::nullopt;
    }

    QByteArrayView rest() const { return {m_at, m_end}; }

private:
    bool take(char wanted)
    {
        skipSpace();
        const bool isThere = m_at != m_end && *m_at == wanted;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    void skipSpace()
    {
        while (m_at != m_end && (*m_at == ' ' || *m_at == '\n' || *m_at == '\r' || *m_at == '\t'))
            ++m_at;
    }

    bool readRow()
    {
        if (!take('['))
            return false;
        do {
            skipSpace();
            std::uint16_t value = 0;
            const auto [after, error] = std::from_chars(m_at, m_end, value);
            if (error != std::errc() || (*m_at == '0' && after - m_at > 1))
                return false;
            m_values.push_back(value);
            m_at = after;
        } while (take(','));
        return take(']');
    }

    const char* m_at;
    const char* m_end;
    std::vector<std::uint16_t> m_values;
};

} // namespace

PlainGrids::PlainGrids(const QByteArray& file)
{
    constexpr std::array<std::string_view, 5> keys{R"("heights")", R"("paint")", R"("bottom")", R"("top")",
                                                   R"("cells")"};
    qsizetype copied = 0;
    for (qsizetype quote = file.indexOf('"'); quote >= 0 && std::ssize(grids) < core::kLayerCount;
         quote = file.indexOf('"', std::max(quote + 1, copied))) {
        const QByteArrayView upToHere = QByteArrayView(file).first(quote + 1);
        if (std::none_of(keys.begin(), keys.end(), [&](std::string_view key) {
                return std::string_view(upToHere.data(), upToHere.size()).ends_with(key);
            }))
            continue;
        GridText text(QByteArrayView(file).sliced(quote + 1));
        if (std::optional<core::Grid> grid = text.read()) {
            rest += upToHere.sliced(copied).toByteArray() + ':'
                + toBytes(Json::array({Json::array({kMark, grids.size()})}));
            grids.push_back(std::move(*grid));
            copied = file.size() - text.rest().size();
        }
    }
    rest += file.sliced(copied);
}

} // namespace tsumiki
