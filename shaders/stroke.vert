#version 330 core
// A ray or an arc, already widened into triangles on the screen.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec4 measures; // in pixels: across, along, half the width, the dash's period

out vec4 tint;
out vec4 stroke;

void main()
{
    gl_Position = vec4(position, 1.0);
    tint = colour;
    stroke = measures;
}
