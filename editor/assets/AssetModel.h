#pragma once

#include "editor/assets/Thumbnails.h"
#include "editor/importing/AssetMonitor.h"

#include <QAbstractListModel>
#include <QIcon>

namespace tsumiki {

/// A damaged or oversized file is not opened for a picture.
AssetType typeToShow(const Inspection& asset);

/// The project's assets, in the order of their names. A thumbnail is made when a view first asks for it.
class AssetModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Asset {
        QString name = {};
        AssetType type = AssetType::Unknown;
        qint64 size = 0;
        bool hasProblem = false;
        bool isUnused = false;
        QString folder = {};
        QString credit = {};
        QString licence = {};

        bool operator==(const Asset&) const = default;
    };

    AssetModel(AssetMonitor& monitor, Thumbnails& thumbnails, QObject* parent = nullptr);

    /// Takes in the latest audit. It is reset only where files have come or gone.
    void update();
    const std::vector<Asset>& assets() const { return m_assets; }
    /// Invalid where there is none.
    QModelIndex indexOf(const QString& name) const;
    /// In order.
    QStringList folders() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Thumbnail {
        /// What it was made from, which is shared with the project's until that changes.
        QByteArray bytes;
        bool hasProblem;
        QIcon icon;
    };

    QIcon iconOf(const Asset& asset) const;
    void makeThumbnail();
    void finishThumbnail(const QString& name, Thumbnail made);

    AssetMonitor& m_monitor;
    Thumbnails& m_thumbnails;
    std::vector<Asset> m_assets;
    QCache<QString, Thumbnail> m_made{1000};
    const QIcon m_blank;
    /// Those that were asked for since the last one was finished. Only the first is made, and then views are told to
    /// ask again, so nothing is made for what has scrolled away.
    mutable QStringList m_asked;
    mutable QTimer m_start;
};

} // namespace tsumiki
