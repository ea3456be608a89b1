#version 330 core
// Both the ground and what stands on it. Positions are metres from the patch's corner: east, south, up.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;

uniform mat4 toClip;
uniform vec2 eye;        // where the camera stands
uniform float drop;      // the earth's curvature: metres down for each square metre out
uniform float hazeRate;  // for each metre out
uniform float hideWithin; // a viewer is never blocked by its own cell
uniform vec3 toDrape;    // scale, then offset

uniform vec4 toOverlay;  // likewise

out vec2 drapeAt;
out vec2 overlayAt;
out vec3 tint;
out float haze;

void main()
{
    float away = distance(position.xy, eye);
    gl_Position = toClip * vec4(position.xy, position.z - drop * away * away, 1.0);
    gl_ClipDistance[0] = away - hideWithin;
    drapeAt = position.xy * toDrape.x + toDrape.yz;
    overlayAt = position.xy * toOverlay.xy + toOverlay.zw;
    tint = colour.rgb;
    haze = 0.6 * away * hazeRate / (1.0 + away * hazeRate);
}
