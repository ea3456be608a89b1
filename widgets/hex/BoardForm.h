#pragma once

#include "core/edit/hex/LiveBoard.h"
#include "widgets/panels/NumberBox.h"

#include <QWidget>

class QComboBox;
class QGridLayout;

namespace defilade {

/// A page of fields that each show one thing about the board, and change it as one undo step.
class BoardForm : public QWidget {
    Q_OBJECT

public:
    template <typename T>
    using Getter = std::function<T(const HexBoard&)>;
    template <typename T>
    using Setter = std::function<void(HexBoard&, T)>;

    explicit BoardForm(LiveBoard& board);

protected:
    LiveBoard& live() const { return m_board; }

    // Each returns its field, whose object name is `id`.
    QWidget* addNumber(const char* id, const QString& label, const NumberRange& range,
                       const Getter<double>& get, const Setter<double>& set);
    QWidget* addChoice(const char* id, const QString& label, const QStringList& items, const Getter<int>& get,
                       const Setter<int>& set);
    QWidget* addFlag(const char* id, const QString& label, const Getter<bool>& get, const Setter<bool>& set);

    /// `place(board)` is the figure itself: a length, a count, a flag or an enum.
    template <typename Place>
    QWidget* addNumber(const char* id, const QString& label, const NumberRange& range, Place place,
                       double shownPerUnit = 1)
    {
        return addNumber(
            id, label, range, [=](const HexBoard& board) { return place(board) * shownPerUnit; },
            [=](HexBoard& board, double value) { assign(place(board), value / shownPerUnit); });
    }

    template <typename Place>
    QWidget* addChoice(const char* id, const QString& label, const QStringList& items, Place place)
    {
        return addChoice(
            id, label, items, [=](const HexBoard& board) { return int(place(board)); },
            [=](HexBoard& board, int index) { assign(place(board), index); });
    }

    void addHeading(const QString& text);
    /// With no label, across the whole page.
    QWidget* addRow(const char* id, const QString& label, QWidget* field);
    void setRowVisible(QWidget* field, bool isVisible);
    /// Called whenever the board is there and has changed.
    void onRefresh(std::function<void(const HexBoard&)> show) { m_showers.push_back(std::move(show)); }
    void refresh();

    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <typename T>
    static void assign(T& figure, auto value)
    {
        figure = T(value);
    }

    LiveBoard& m_board;
    QGridLayout* m_rows;
    std::vector<std::function<void(const HexBoard&)>> m_showers;
};

} // namespace defilade
