# Saves a scene as Godot's editor would have, so that no run pays for making it. The arguments end with the scene's
# name and its style: `alike`, as near to our way of drawing as Godot gets, or `usual`, from the nodes and materials
# that its users reach for first.
extends SceneTree

const BONES = 16
var world = Spatial.new()
var is_alike

func _initialize():
	var arguments = Array(OS.get_cmdline_args())
	is_alike = arguments.pop_back() == "alike"
	var name = arguments.pop_back()
	var file = File.new()
	file.open("res://scene.json", File.READ)
	var scene = parse_json(file.get_as_text())
	add_camera(scene.camera, scene.ambient)
	add_sun(scene.sun)
	if name == "hills" and not is_alike:
		add_cubes()
	else:
		for part in scene.parts:
			add_part(part, "shadow" in scene.sun, name == "boxes" and part.instances.size() > 1)
	var packed = PackedScene.new()
	packed.pack(world)
	ResourceSaver.save("res://scene.scn", packed)
	print("done")
	quit()

func add(type, properties, parent = world):
	var node = type.new()
	for key in properties:
		node.set(key, properties[key])
	parent.add_child(node)
	node.owner = world
	return node

func vector(numbers):
	return Vector3(numbers[0], numbers[1], numbers[2])

func facing(place, target):
	return Transform(Basis(), place).looking_at(target, Vector3.UP)

func add_camera(camera, ambient):
	var around = Environment.new()
	around.ambient_light_color = Color(1, 1, 1)
	around.ambient_light_energy = ambient / PI
	var place = facing(vector(camera.eye), vector(camera.target))
	add(Camera, {"fov": camera.degrees, "near": 0.1, "far": 2000, "transform": place, "environment": around})

func add_sun(sun):
	var light = add(DirectionalLight, {"transform": facing(vector(sun.direction), Vector3.ZERO)})
	light.light_energy = sun.strength / PI
	if "shadow" in sun:
		light.shadow_enabled = true
		light.directional_shadow_max_distance = sun.shadow.side
		light.shadow_bias = 0.3
		if is_alike:
			light.directional_shadow_mode = DirectionalLight.SHADOW_ORTHOGONAL

func material_of(part, has_shadows):
	var material = SpatialMaterial.new()
	material.albedo_color = Color(part.colour[0], part.colour[1], part.colour[2])
	material.flags_unshaded = not part.isLit
	material.params_use_alpha_scissor = part.cutsOut
	material.params_alpha_scissor_threshold = 0.5
	material.flags_transparent = part.isBlended
	material.flags_do_not_receive_shadows = not part.receivesShadow
	if is_alike:
		material.params_diffuse_mode = SpatialMaterial.DIFFUSE_LAMBERT
		material.params_specular_mode = SpatialMaterial.SPECULAR_DISABLED
		material.flags_vertex_lighting = not has_shadows
	if "texture" in part:
		var image = Image.new()
		image.load_png_from_buffer(Marshalls.base64_to_raw(part.texture))
		material.albedo_texture = ImageTexture.new()
		var sampling = Texture.FLAG_MIPMAPS | Texture.FLAG_FILTER if part.hasMipmaps else 0
		material.albedo_texture.create_from_image(image, sampling | (0 if "frameWidth" in part else Texture.FLAG_REPEAT))
	if "frameWidth" in part:
		material.set_meta("frame_width", part.frameWidth)
	return material

func mesh_of(part, material):
	var tool_ = SurfaceTool.new()
	tool_.begin(Mesh.PRIMITIVE_TRIANGLES)
	for vertex in part.uvs.size() / 2:
		tool_.add_normal(vector(part.normals.slice(3 * vertex, 3 * vertex + 2)))
		tool_.add_uv(Vector2(part.uvs[2 * vertex], part.uvs[2 * vertex + 1]))
		if part.joints:
			tool_.add_bones(part.joints.slice(4 * vertex, 4 * vertex + 3))
			tool_.add_weights(part.weights.slice(4 * vertex, 4 * vertex + 3))
		tool_.add_vertex(vector(part.positions.slice(3 * vertex, 3 * vertex + 2)))
	# Godot's front faces go clockwise.
	for first in range(0, part.indices.size(), 3):
		for corner in [0, 2, 1]:
			tool_.add_index(part.indices[first + corner])
	tool_.set_material(material)
	# Half floats would move the corners of a large map.
	return tool_.commit(null, Mesh.ARRAY_COMPRESS_NORMAL)

func placed(rows):
	var column = []
	for index in 4:
		column.append(Vector3(rows[index], rows[4 + index], rows[8 + index]))
	return Transform(column[0], column[1], column[2], column[3])

func add_part(part, has_shadows, moves):
	var mesh = mesh_of(part, material_of(part, has_shadows))
	var casting = GeometryInstance.SHADOW_CASTING_SETTING_SHADOWS_ONLY if not part.isSeen else int(part.castsShadow)
	var nodes = []
	if is_alike and part.instances.size() > 1 and not part.joints:
		var many = MultiMesh.new()
		many.transform_format = MultiMesh.TRANSFORM_3D
		many.mesh = mesh
		many.instance_count = part.instances.size()
		for index in many.instance_count:
			many.set_instance_transform(index, placed(part.instances[index]))
		nodes.append(add(MultiMeshInstance, {"multimesh": many, "cast_shadow": casting}))
	else:
		for rows in part.instances:
			var parent = add_skeleton(placed(rows)) if part.joints else world
			var place = Transform() if part.joints else placed(rows)
			nodes.append(add(MeshInstance, {"mesh": mesh, "transform": place, "cast_shadow": casting}, parent))
	for node in nodes if moves else []:
		node.add_to_group("boxes", true)
	if "frameWidth" in part:
		nodes[0].add_to_group("sprites", true)

func add_skeleton(place):
	var skeleton = add(Skeleton, {"transform": place})
	skeleton.add_to_group("characters", true)
	for bone in BONES:
		skeleton.add_bone(str(bone))
		skeleton.set_bone_parent(bone, bone - 1)
		skeleton.set_bone_rest(bone, Transform(Basis(), Vector3(0, 0.125 if bone else 0, 0)))
	return skeleton

func add_cubes():
	var cube = CubeMesh.new()
	cube.size = Vector3.ONE
	cube.material = SpatialMaterial.new()
	var library = MeshLibrary.new()
	library.create_item(0)
	library.set_item_mesh(0, cube)
	var map = add(GridMap, {"mesh_library": library, "cell_size": Vector3.ONE})
	for cell in 256 * 256:
		var column = cell % 256
		var row = cell / 256
		for level in range(-1, round(5 + 5 * sin(column / 9.0) * cos(row / 11.0))):
			map.set_cell_item(column - 128, level, row - 128, 0)
