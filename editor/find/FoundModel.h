#pragma once

#include "editor/finding/FoundPlace.h"

#include <QAbstractTableModel>

namespace tsumiki {

/// A row for each place that was found: what is there, and where that is.
class FoundModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setPlaces(FoundPlaces places);
    /// Null for an index that is no row's.
    const FoundPlace* placeAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    FoundPlaces m_places;
};

} // namespace tsumiki
