# The benchmark's scenes in Godot 3, from the nodes that its users reach for. The last two arguments are the scene's
# name and where its picture goes.
extends SceneTree

const SIDES = {"launch": 10, "boxes": 50, "hills": 256}

func _initialize():
	var arguments = Array(OS.get_cmdline_args())
	var picture_path = arguments.pop_back()
	var name = arguments.pop_back()
	var eye = Vector3(0, 0.6, 0.8) * SIDES[name]
	add(Camera, {"fov": 60, "far": 2000, "transform": facing_origin(eye)})
	add(DirectionalLight, {"transform": facing_origin(Vector3(1, 2, 1))})
	var boxes = []
	if name == "boxes":
		var small = block(0.5)
		while boxes.size() < 2000:
			boxes.append(add(MeshInstance, {"mesh": small}))
	else:
		build_hills(SIDES[name])

	var ends = []
	for frame in (1 if name == "launch" else 19):
		for n in boxes.size():
			boxes[n].translation = Vector3(n % 50 - 25, sin(n + frame / 10.0), n / 50 - 20)
		yield(VisualServer, "frame_post_draw")
		ends.append(OS.get_ticks_usec() / 1000.0)
	print("milliseconds ", ends[0] if name == "launch" else median_gap(ends.slice(3, 18)))
	var picture = root.get_texture().get_data()
	picture.flip_y()
	picture.save_png(picture_path)
	quit()

func add(type, properties):
	var node = type.new()
	for key in properties:
		node.set(key, properties[key])
	root.add_child(node)
	return node

func facing_origin(place):
	return Transform(Basis(), place).looking_at(Vector3.ZERO, Vector3.UP)

func block(size):
	var mesh = CubeMesh.new()
	mesh.size = Vector3(size, size, size)
	mesh.material = SpatialMaterial.new()
	return mesh

func build_hills(side):
	var library = MeshLibrary.new()
	library.create_item(0)
	library.set_item_mesh(0, block(1))
	var map = add(GridMap, {"mesh_library": library, "cell_size": Vector3.ONE})
	for cell in side * side:
		var column = cell % side
		var row = cell / side
		for level in range(-1, round(5 + 5 * sin(column / 9.0) * cos(row / 11.0))):
			map.set_cell_item(column - side / 2, level, row - side / 2, 0)

func median_gap(ends):
	var gaps = []
	for index in range(1, ends.size()):
		gaps.append(ends[index] - ends[index - 1])
	gaps.sort()
	return gaps[gaps.size() / 2]
