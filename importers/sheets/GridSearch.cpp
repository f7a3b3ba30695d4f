#include "importers/sheets/GridSearch.h"

#include <cmath>
#include <numeric>

namespace tsumiki {

namespace {

constexpr int kSmallestCell = 6;
constexpr int kWidestGap = 64;
constexpr double kMostCutting = 0.45;

/// A grid scores the logarithm of the number of its bands that hold something, so twice as many are worth 0.69.
/// These weigh everything else against that.
namespace weight {
constexpr double kCutting = 4;
constexpr double kLostPixels = 80;
constexpr double kEmptyBands = 1.2;
constexpr double kOddEnd = 0.2;
constexpr double kUneven = 0.3;
constexpr double kUnusedEnd = 0.5;
constexpr double kOffCentre = 0.5;
constexpr double kGap = 0.12;
constexpr double kFlushEdges = 1.5;
constexpr double kSquare = 0.1;
constexpr double kRoundSize = 0.15;
} // namespace weight

/// One way to cut one axis into bands.
struct Bands {
    double pitch = 0;
    int count = 0;
    double score = -HUGE_VAL;
    double cutting = 0;
    /// The share of all outlines that lie right on the bands' edges, as those of whole tiles do.
    double flush = 0;
};

/// A sheet seen along one axis.
class Profile {
public:
    /// For each line of pixels: how many show, and how many of those touch one in the line before.
    Profile(const std::vector<int>& shown, std::vector<int> joined)
        : m_joined(std::move(joined)), m_before(shown.size() + 1)
    {
        std::inclusive_scan(shown.begin(), shown.end(), m_before.begin() + 1, std::plus(), 0.0);
        m_joined.push_back(0);
        const double joins = std::reduce(m_joined.begin(), m_joined.end(), 0.0);
        const auto isUsed = [](int count) { return count > 0; };
        m_commonJoins = std::max(joins / std::max<double>(std::count_if(shown.begin(), shown.end(), isUsed), 1), 1.0);
        m_outlines = std::max(m_before.back() - joins, 1.0);
        m_end = static_cast<int>(shown.rend() - std::find_if(shown.rbegin(), shown.rend(), isUsed));
    }

    /// The widest margin that loses next to nothing.
    int widestMargin() const
    {
        int margin = 0;
        while (margin < std::min(kWidestGap, length() / 3) && shownIn(0, margin + 1) <= m_before.back() / 500)
            ++margin;
        return margin;
    }

    /// Every likely cut with this margin and spacing.
    std::vector<Bands> cuts(int margin, int spacing) const
    {
        std::vector<Bands> found;
        const auto consider = [&](double pitch, int count, double penalty) {
            if (const Bands bands = judged(pitch, count, margin, spacing, penalty); bands.count > 0)
                found.push_back(bands);
        };
        const auto divide = [&](int span, double penalty) {
            for (int count = 1; count * count <= span; ++count) {
                if (const int other = span / count; other * count == span) {
                    consider(other, count, penalty);
                    consider(count, other, penalty);
                }
            }
        };
        divide(length() - 2 * margin + spacing, 0);
        if (spacing > 0)
            divide(length() - 2 * margin, weight::kOddEnd);
        if (margin > 0)
            divide(length() - margin + spacing, weight::kOddEnd);
        for (int count = 2; margin == 0 && spacing == 0 && count <= kWidestGap; ++count) {
            if (length() % count != 0)
                consider(static_cast<double>(length()) / count, count, weight::kUneven);
        }
        // A sheet may be padded, often to a power of two.
        for (int pitch = kSmallestCell + spacing; std::max(margin, spacing) <= 2 && pitch < m_end; ++pitch) {
            if (const int count = (m_end - margin + spacing + pitch - 1) / pitch;
                margin + count * pitch - spacing < length())
                consider(pitch, count, weight::kUnusedEnd);
        }
        return found;
    }

private:
    int length() const { return static_cast<int>(m_before.size()) - 1; }
    double shownIn(int start, int end) const { return m_before[end] - m_before[start]; }

    Bands judged(double pitch, int count, int margin, int spacing, double penalty) const
    {
        const double cell = pitch - spacing;
        if (cell < 1 || (count > 1 && (cell < kSmallestCell || cell < spacing)))
            return {};
        double joins = 0;
        double kept = 0;
        double lopsided = 0;
        std::array<double, 2> flush{};
        int used = 0;
        int lastUsed = 0;
        for (int band = 0; band < count; ++band) {
            const int start = margin + qRound(band * pitch);
            const int end = margin + qRound((band + 1) * pitch) - spacing;
            joins += (m_joined[start] + m_joined[end]) / 2.0;
            if (joins > kMostCutting * m_commonJoins * std::min(count - 1, 2 * band + 8))
                return {};
            if (shownIn(start, end) == 0)
                continue;
            ++used;
            lastUsed = band;
            kept += shownIn(start, end);
            lopsided += std::abs(shownIn(start, (start + end) / 2) - shownIn((start + end + 1) / 2, end));
            flush[0] += shownIn(start, start + 1) - m_joined[start];
            flush[1] += shownIn(end - 1, end) - m_joined[end];
        }
        if (used == 0)
            return {};
        const int side = cell == std::floor(cell) ? static_cast<int>(cell) : 1;
        const double roundness = side % 8 == 0 ? 1 : side % 4 == 0 || side % 10 == 0 ? 0.5 : 0;
        const double cutting = joins / m_commonJoins / std::max(used - 1, 1);
        const double score = std::log(used) - weight::kCutting * cutting
            - weight::kLostPixels * (1 - kept / m_before.back())
            - weight::kEmptyBands * (1 - static_cast<double>(used) / (used > 1 ? lastUsed + 1 : count))
            - weight::kOffCentre * lopsided / kept + weight::kRoundSize * roundness - penalty;
        return {pitch, count, score, cutting, std::min(flush[0], flush[1]) / m_outlines};
    }

    std::vector<int> m_joined;
    /// How many pixels show before each line.
    std::vector<double> m_before;
    double m_commonJoins = 1;
    double m_outlines = 1;
    /// Nothing shows from this line on.
    int m_end = 0;
};

std::pair<Profile, Profile> profilesOf(const Sheet& sheet)
{
    const int width = sheet.size().width();
    const int height = sheet.size().height();
    std::vector<int> inColumn(width);
    std::vector<int> joinsLeft(width);
    std::vector<int> inRow(height);
    std::vector<int> joinsAbove(height);
    for (int y = 0; y < height; ++y) {
        const quint8* row = sheet.mask(y);
        for (int x = 0; x < width; ++x)
            inColumn[x] += row[x];
        for (int x = 1; x < width; ++x)
            joinsLeft[x] += row[x] & row[x - 1];
        inRow[y] = std::accumulate(row, row + width, 0);
        joinsAbove[y]
            = y == 0 ? 0 : std::inner_product(row, row + width, sheet.mask(y - 1), 0, std::plus(), std::bit_and());
    }
    return {Profile(inColumn, std::move(joinsLeft)), Profile(inRow, std::move(joinsAbove))};
}

std::vector<Bands> bestFew(std::vector<Bands> cuts)
{
    constexpr std::size_t few = 5;
    std::stable_sort(cuts.begin(), cuts.end(), [](const Bands& a, const Bands& b) { return a.score > b.score; });
    cuts.resize(std::min(cuts.size(), few));
    return cuts;
}

GridGuess guessFrom(const Bands& across, const Bands& down, int margin, int spacing)
{
    const SheetGrid grid{{across.pitch - spacing, down.pitch - spacing}, across.count, down.count, margin, spacing};
    const bool areUnrelated = margin > 0 && spacing != margin && spacing != 2 * margin;
    const int gaps = (margin > 0 ? 1 : 0) + (spacing > 0 ? 1 : 0) + (areUnrelated ? 1 : 0);
    const double score = across.score + down.score - weight::kGap * gaps
        + weight::kFlushEdges * std::min(across.flush, down.flush) + (across.pitch == down.pitch ? weight::kSquare : 0);
    return {grid, score, std::max(across.cutting, down.cutting)};
}

/// The cell's side at whose multiples `changes` stand out the most, or the whole length.
int seamPitch(const std::vector<double>& changes)
{
    constexpr double convincing = 4;
    const auto length = static_cast<int>(changes.size());
    const double mean = std::reduce(changes.begin(), changes.end()) / length;
    const double spread
        = std::sqrt(std::transform_reduce(changes.begin(), changes.end(), changes.begin(), 0.0) / length - mean * mean);
    std::pair<double, int> best{convincing, length};
    for (int pitch = kSmallestCell; pitch < length && spread > 0; ++pitch) {
        if (length % pitch != 0)
            continue;
        double excess = 0;
        for (int at = pitch; at < length; at += pitch)
            excess += changes[at] - mean;
        best = std::max(best, {excess / spread / std::sqrt(length / pitch - 1), pitch});
    }
    return best.second;
}

} // namespace

std::vector<GridGuess> gridsByGaps(const Sheet& sheet)
{
    const auto [columns, rows] = profilesOf(sheet);
    std::vector<GridGuess> guesses{{{sheet.size()}, -1}};
    for (int margin = 0; margin <= std::min(columns.widestMargin(), rows.widestMargin()); ++margin) {
        for (int spacing = 0; spacing <= kWidestGap; ++spacing) {
            const std::vector<Bands> across = bestFew(columns.cuts(margin, spacing));
            for (const Bands& down : across.empty() ? across : bestFew(rows.cuts(margin, spacing))) {
                for (const Bands& each : across) {
                    if (each.count * down.count > 1 || margin + spacing == 0)
                        guesses.push_back(guessFrom(each, down, margin, spacing));
                }
            }
        }
    }
    std::stable_sort(guesses.begin(), guesses.end(),
                     [](const GridGuess& a, const GridGuess& b) { return a.score > b.score; });
    return guesses;
}

std::optional<SheetGrid> gridBySeams(const Sheet& sheet)
{
    constexpr int mostSampled = 512;
    const QImage& image = sheet.image();
    const auto pitchAlong = [&](bool isAcross) {
        const QSize size = isAcross ? image.size() : image.size().transposed();
        const auto pixel = [&](int at, int line) { return isAcross ? image.pixel(at, line) : image.pixel(line, at); };
        std::vector<double> changes(size.width());
        for (int line = 0; line < size.height(); line += size.height() / mostSampled + 1) {
            for (int at = 1; at < size.width(); ++at) {
                const QRgb a = pixel(at - 1, line);
                const QRgb b = pixel(at, line);
                changes[at]
                    += std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
            }
        }
        return seamPitch(changes);
    };
    const QSize cell(pitchAlong(true), pitchAlong(false));
    return cell == image.size() ? std::nullopt : std::optional(SheetGrid::ofCells(image.size(), cell));
}

} // namespace tsumiki
