#pragma once

#include "core/edit/Session.h"

#include <QFlags>

namespace defilade {

/// The markers under the pointer. The view finds them, since only it knows where they are on screen.
struct Targets {
    LineId endOf = LineId::None;
    bool isTargetEnd = false;
    UnitId unit = UnitId::None;
    UnitId ringOf = UnitId::None;
    LineId line = LineId::None;

    bool isDraggable() const
    {
        return endOf != LineId::None || unit != UnitId::None || ringOf != UnitId::None;
    }
};

struct Pointer {
    MapPoint at; ///< may be off the map
    Qt::KeyboardModifiers modifiers;
    Targets over;
    Metres pixel{1}; ///< how much ground a logical pixel spans there

    Cell cell() const { return cellAt(at); }
    Cell cellOn(const Session& session) const { return session.document().size().clamped(cell()); }
    bool isOn(const Session& session) const { return session.document().size().contains(cell()); }
};

/// What the palette and the options bar have chosen.
struct ToolSettings {
    static constexpr int largestBrush = 100;

    CoverCode cover = CoverCode::Grove;
    StructureCode structure = StructureCode::Stone;
    UnitCode unit = UnitCode::Tank;
    int brushCells = 5;
    int lineCells = 1;
    int sculptCells = 21;
    QMap<QString, double> knobs; ///< those that have been turned, by id

    double operator[](const Knob& knob) const { return knobs.value(knob.id, knob.usual); }

    friend bool operator==(const ToolSettings&, const ToolSettings&) = default;
};

struct ToolContext {
    Session& session;
    ToolSettings& settings;
};

/// What a tool draws on the ground while it is in hand.
struct Guides {
    std::vector<std::vector<MapPoint>> lines;
    std::vector<MapPoint> handles;
    std::vector<std::pair<MapPoint, QString>> captions;
};

/// One gesture, from press to release. It amends the session; the toolbox commits or abandons it.
class Drag {
public:
    explicit Drag(QString title) : m_title(std::move(title)) {}
    virtual ~Drag() = default;
    Q_DISABLE_COPY_MOVE(Drag)

    const QString& title() const { return m_title; }
    /// Called for the press too.
    virtual void moveTo(const Pointer& pointer) = 0;
    /// Called several times a second while the button is down and the pointer is still.
    virtual void linger() {}
    /// For what isn't in the document, which is put back anyway.
    virtual void cancel() {}
    /// The gesture is over, and about to be committed.
    virtual void finish() {}
    virtual Guides guides() const { return {}; }

    // A gesture of several clicks. Each returns whether it goes on, until Enter or Esc.
    virtual bool lift() { return false; }
    virtual bool pressAgain(const Pointer&) { return false; }
    /// Backspace. If it doesn't go on, it is abandoned.
    virtual bool dropPoint() { return true; }

private:
    QString m_title;
};

/// A drag that is no more than what happens at each move.
template <typename Move>
std::unique_ptr<Drag> dragThat(const QString& title, Move move)
{
    class Simple : public Drag {
    public:
        Simple(const QString& name, Move onMove) : Drag(name), m_move(std::move(onMove)) {}
        void moveTo(const Pointer& pointer) override { m_move(pointer); }

    private:
        Move m_move;
    };
    return std::make_unique<Simple>(title, std::move(move));
}

/// A closed line on the ground.
using Outline = std::vector<MapPoint>;

Outline outlineOf(CellRect area);
Outline outlineOf(MapPoint centre, Metres radius);

struct ToolInfo {
    enum Option { UsesCover = 1, UsesStructure = 2, UsesUnit = 4, Snaps = 8, GrabsMarkers = 16 };

    QString id; ///< stable; also names the icon
    QString name;
    QString hint;
    QString shortcut;
    QFlags<Option> options;
    int ToolSettings::* size = nullptr; ///< the setting that `[` and `]` change
    QList<Knob> knobs;
};

class Tool {
public:
    explicit Tool(ToolInfo info) : m_info(std::move(info)) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    const ToolInfo& info() const { return m_info; }
    /// Null if there is nothing to do there.
    virtual std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) = 0;
    /// What a press there would touch.
    virtual Outline preview(ToolContext context, const Pointer& pointer) const;
    /// Between gestures.
    virtual Guides guides(ToolContext, const std::optional<Pointer>&) const { return {}; }

private:
    ToolInfo m_info;
};

using Tools = std::vector<std::unique_ptr<Tool>>;

template <typename... Each>
Tools makeTools()
{
    Tools tools;
    (tools.push_back(std::make_unique<Each>()), ...);
    return tools;
}

} // namespace defilade

Q_DECLARE_OPERATORS_FOR_FLAGS(QFlags<defilade::ToolInfo::Option>)
