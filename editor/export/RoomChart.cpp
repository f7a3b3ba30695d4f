#include "editor/export/RoomChart.h"

#include "project/model/AssetType.h"
#include "project/model/Project.h"
#include "project/model/StampFiles.h"

#include <QGridLayout>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace tsumiki {
namespace {

using Sort = FileRoom::Sort;

constexpr int kSwatchSide = 12;

QString nameOf(Sort sort)
{
    const std::array names{Text::tr("Music"), Text::tr("Sounds"), Text::tr("Images"),     Text::tr("Models"),
                           Text::tr("Fonts"), Text::tr("Maps"),   Text::tr("Other files")};
    return names.at(static_cast<int>(sort));
}

/// Okabe and Ito's, which the colour-blind can tell apart too.
QColor colourOf(Sort sort)
{
    constexpr std::array<QRgb, 7> colours{0x0072b2, 0x56b4e9, 0xe69f00, 0xd55e00, 0xcc79a7, 0x009e73, 0x999999};
    return colours.at(static_cast<int>(sort));
}

Sort sortOf(const Project& project, const QString& path)
{
    if (!path.startsWith(kAssetFolder))
        return path.startsWith(kMapFolder) ? Sort::Maps : Sort::Others;
    switch (typeByEnding(path)) {
    case AssetType::Sound:
        return project.isMusic(nameAt(path)) ? Sort::Music : Sort::Sounds;
    case AssetType::Image:
        return Sort::Images;
    case AssetType::Model:
        return Sort::Models;
    case AssetType::Font:
        return Sort::Fonts;
    case AssetType::Unknown:
        break;
    }
    return Sort::Others;
}

/// The files side by side, each as wide as it is large.
class RoomBar : public QWidget {
public:
    explicit RoomBar(std::vector<FileRoom> files) : m_files(std::move(files))
    {
        for (const FileRoom& file : m_files)
            m_ends.push_back(m_total += file.bytes);
        setObjectName("roomBar");
        setAccessibleName(Text::tr("What takes the room"));
        setFixedHeight(2 * fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        constexpr int narrowestOutlined = 6;
        QPainter painter(this);
        int left = 0;
        for (std::size_t index = 0; index < m_files.size(); ++index) {
            const auto right = static_cast<int>(m_ends[index] * width() / std::max<qint64>(m_total, 1));
            const QColor colour = colourOf(m_files[index].sort);
            painter.fillRect(left, 0, right - left, height(), colour);
            if (right - left >= narrowestOutlined)
                painter.fillRect(right - 1, 0, 1, height(), colour.darker(140));
            left = right;
        }
    }

    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip)
            return QWidget::event(event);
        const auto& help = *static_cast<QHelpEvent*>(event);
        const auto end = std::ranges::upper_bound(m_ends, m_total * help.x() / width());
        if (end != m_ends.end()) {
            const FileRoom& file = m_files[end - m_ends.begin()];
            QToolTip::showText(help.globalPos(),
                               fill("<nobr>%1 (%2)</nobr>", file.path.toHtmlEscaped(), sizeText(file.bytes)), this);
        }
        return true;
    }

private:
    std::vector<FileRoom> m_files;
    /// For each file, its bytes and those of the files before it.
    std::vector<qint64> m_ends;
    qint64 m_total = 0;
};

} // namespace

std::vector<FileRoom> roomOfFiles(const Project& project)
{
    std::vector<FileRoom> files;
    for (const auto& [path, bytes] : filesOf(withoutStamps(project)))
        files.push_back({path, bytes.size(), sortOf(project, path)});
    std::ranges::stable_sort(files, std::greater(), &FileRoom::bytes);
    return files;
}

QIcon swatchOf(Sort sort)
{
    QPixmap swatch(kSwatchSide, kSwatchSide);
    swatch.fill(colourOf(sort));
    return swatch;
}

QWidget* roomChart(const std::vector<FileRoom>& files)
{
    std::map<Sort, qint64> totals;
    for (const FileRoom& file : files)
        totals[file.sort] += file.bytes;
    std::vector<FileRoom> bySort = files;
    std::ranges::stable_sort(bySort, std::greater(),
                             [&](const FileRoom& file) { return std::pair(totals[file.sort], file.sort); });

    constexpr int entriesInRow = 4;
    auto* chart = new QWidget;
    auto* grid = new QGridLayout(chart);
    grid->setContentsMargins({});
    grid->addWidget(new RoomBar(bySort), 0, 0, 1, 2 * entriesInRow);
    int entry = 0;
    for (const FileRoom& file : bySort) {
        const auto total = totals.extract(file.sort);
        if (!total)
            continue;
        auto* swatch = new QLabel;
        swatch->setPixmap(swatchOf(file.sort).pixmap(kSwatchSide));
        const int row = 1 + entry / entriesInRow;
        const int column = 2 * (entry++ % entriesInRow);
        grid->addWidget(swatch, row, column);
        grid->addWidget(new QLabel(nameOf(file.sort) + ' ' + sizeText(total.mapped())), row, column + 1);
    }
    for (int column = 1; column < 2 * entriesInRow; column += 2)
        grid->setColumnStretch(column, 1);
    return chart;
}

} // namespace tsumiki
